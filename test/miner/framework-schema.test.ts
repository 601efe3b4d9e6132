import { expect, it } from "vitest";
import type { ResourceSchema } from "../../server/src/knowledge/schema";
import { mineSource } from "../../tools/miner/source-release";
import { filesInMemory, MODULE } from "./support";

/** Mines a provider that is written with the plugin framework, and whose one resource has this schema. */
async function mineSchema(literal: string): Promise<ResourceSchema> {
  const files = filesInMemory({
    "go.mod": `module ${MODULE}\n`,
    "internal/provider/provider.go": `package provider
import (
	"example.com/cloud/disks"
	"github.com/hashicorp/terraform-plugin-framework-timeouts/resource/timeouts"
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)
type acme struct{}
type disk struct{}
func Provider() provider.Provider { return &acme{} }
func (p acme) Resources(ctx context.Context) []func() resource.Resource {
	return []func() resource.Resource{func() resource.Resource { return &disk{} }}
}
func (d *disk) Metadata(ctx context.Context, req Request, resp *Response) {
	resp.TypeName = req.ProviderTypeName + "_disk"
}
func (d *disk) Schema(ctx context.Context, req Request, resp *Response) {
	resp.Schema = schema.Schema{${literal}}
}
`,
  });
  return (await mineSource("acme", "1.0.0", files)).schemas.resource["acme_disk"]!;
}

it("reads attributes, nested ones, blocks and timeouts, with their behaviour", async () => {
  const { fields, isApproximate } = await mineSchema(`
    Attributes: map[string]schema.Attribute{
      "name": schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
      "tags": schema.MapAttribute{Optional: true, ElementType: types.ListType{ElemType: types.Int64Type}},
      "owner": schema.ObjectAttribute{Computed: true, AttributeTypes: map[string]attr.Type{"id": types.StringType}},
      "keys": schema.SetNestedAttribute{Optional: true, NestedObject: schema.NestedAttributeObject{
        Attributes: map[string]schema.Attribute{"secret": schema.DynamicAttribute{Required: true, WriteOnly: true}},
      }},
    },
    Blocks: map[string]schema.Block{
      "boot": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{"on": schema.BoolAttribute{Optional: true}}},
      "timeouts": timeouts.Block(ctx, timeouts.Opts{Create: true, Delete: true}),
    },`);
  expect(isApproximate).toBeUndefined();
  expect(fields).toMatchObject({
    name: { type: "string", required: true, forceNew: true },
    tags: { type: ["map", ["list", "number"]], optional: true, forceNew: false },
    owner: { type: ["object", { id: "string" }], computed: true },
    keys: {
      nesting: "set",
      form: "objects",
      fields: { secret: { type: "dynamic", sensitive: true } },
    },
    boot: { nesting: "single", form: "block", fields: { on: { type: "bool" } } },
  });
  expect(Object.keys(fields["timeouts"]?.fields ?? {})).toEqual(["create", "delete"]);
});

it.each([
  "Attributes: disks.Attributes()",
  'Attributes: map[string]schema.Attribute{"size": disks.Size()}',
  'Attributes: map[string]schema.Attribute{"size": schema.Int64Attribute{Required: disks.IsNeeded}}',
  'Attributes: map[string]schema.Attribute{"ids": schema.ListAttribute{Optional: true, CustomType: disks.Ids}}',
])("calls approximate what it cannot read whole: %s", async (literal) => {
  expect((await mineSchema(literal)).isApproximate).toBe(true);
});

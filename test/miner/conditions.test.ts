import { describe, expect, it } from "vitest";
import { agreedReplacement } from "../../server/src/knowledge/agreement";
import { decide } from "../../server/src/analysis/changes/conditions";
import { Knowledge, providerOfType } from "../../server/src/knowledge/knowledge";
import { fieldAt } from "../../server/src/knowledge/schema";
import { parseExpression } from "../../server/src/syntax/parse";
import { boolValue } from "../../server/src/values/value";
import { readFacts, readPack } from "../../tools/facts";
import { filesOfIndex } from "../../tools/miner/aws/index-files";
import { PATCHES } from "../../tools/miner/patches";
import { mineSource } from "../../tools/miner/source-release";
import { filesInMemory, mineResource } from "./support";

const SCHEMA = `Schema: map[string]*schema.Schema{
	"size": {Type: schema.TypeInt, Optional: true},
	"tier": {Type: schema.TypeString, Optional: true},
	"zones": {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
}`;

/** What is mined of `size` from a CustomizeDiff with this body. */
async function replacementOf(
  body: string,
  declarations = "",
): Promise<string | boolean | undefined> {
  const customize = `func customize(ctx context.Context, d *schema.ResourceDiff, meta any) error {\n${body}\nreturn nil\n}\n`;
  const { fields } = await mineResource(
    `CustomizeDiff: customize, ${SCHEMA}`,
    customize + declarations,
  );
  return fields["size"]?.forceNewIf ?? fields["size"]?.forceNew;
}

describe("a CustomizeDiff", () => {
  it.each([
    ['if d.Id() != "" && d.HasChange("size") { return d.ForceNew("size") }', true],
    ['if d.Id() == "" { return d.ForceNew("size") }', false],
    ['d.ForceNew("tier")', false],
    [
      'if o, n := d.GetChange("size"); n.(int) < o.(int) { d.ForceNew("size") }',
      "self.size < before.size",
    ],
    ['if _, ok := d.GetOk("tier"); !ok { return nil }\nd.ForceNew("size")', 'self.tier != ""'],
    ['if d.Get("tier") == "none" { return fmt.Errorf("no") }\nd.ForceNew("size")', true],
    [
      'switch d.Get("tier") {\ncase "a", "b":\nreturn nil\ndefault:\nd.ForceNew("size")\n}',
      'self.tier != "a" && self.tier != "b"',
    ],
    [
      'found := false\nfor _, z := range d.Get("zones").([]any) { if z == "1" { found = true; break } }\nif found { d.ForceNew("size") }',
      'anytrue([for item in self.zones : item == "1"])',
    ],
    [
      'if d.Get("tier") == "a" && disks.Ask() { d.ForceNew("size") }',
      'self.tier == "a" && unknown',
    ],
    ['if disks.Ask() { return nil }\nd.ForceNew("size")', undefined],
    ["d.ForceNew(disks.Key())", undefined],
    ["meta.(checker).Check(d)", undefined],
  ])("is followed in %j", async (body, expected) => {
    expect(await replacementOf(body)).toBe(expected);
  });

  it("is followed through customdiff and helpers", async () => {
    const literal = `CustomizeDiff: customdiff.All(customdiff.ForceNewIfChange("size", shrinks)), ${SCHEMA}`;
    const helper = `func shrinks(_ context.Context, old, new, _ any) bool {
	if new.(int) == 0 {
		return false
	}
	return old.(int) > new.(int)
}`;
    const { fields } = await mineResource(literal, helper);
    expect(fields["size"]?.forceNewIf).toBe("self.size != 0 && before.size > self.size");
    expect(fields["tier"]?.forceNew).toBe(false);
  });
});

it("says which differences a field hides", async () => {
  const suppress =
    'func(k, old, new string, d *schema.ResourceData) bool { return new == "" || old == "auto" }';
  const { fields } = await mineResource(
    `Schema: map[string]*schema.Schema{"tier": {Type: schema.TypeString, Optional: true, DiffSuppressFunc: ${suppress}}}`,
  );
  expect(fields["tier"]?.sameIf).toBe('new == "" || old == "auto"');
});

it("reads aws from an index, with its region and the plugin framework's modifiers", async () => {
  const header = `package github.com/hashicorp/terraform-provider-aws/internal/provider/sdkv2
import ( // a comment
	"unique"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)
`;
  const declarations = {
    "func.servicePackages": "func servicePackages() []any { return []any{&service{}} }",
    "type.service": "type service struct{}",
    "type.rule": "\trule struct{}",
    "type.entry": "type entry struct{ IsOverrideEnabled bool }",
    "var.queueType": '\tqueueType = "aws_queue"',
    "method.service.SDKResources": `func (p *service) SDKResources() []*entry {
	return []*entry{{Factory: queue, TypeName: queueType, Region: unique.Make(entry{IsOverrideEnabled: true})}}
}`,
    "method.service.FrameworkResources": `func (p *service) FrameworkResources() []*entry {
	return []*entry{{Factory: func() (any, error) { return &rule{}, nil }, TypeName: "aws_rule"}}
}`,
    "func.queue": `func queue() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{names.AttrVPCID: {Type: schema.TypeString, Required: true, ForceNew: true}}}
}`,
    "method.rule.Schema": `func (r *rule) Schema(ctx, request, response any) {
	response.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		names.AttrKMSKeyARN: schema.StringAttribute{PlanModifiers: []any{stringplanmodifier.RequiresReplace()}},
		"note": schema.StringAttribute{},
	}}
}`,
  };
  const texts = Object.entries(declarations).map(
    ([name, text]) => [`index/internal/provider/sdkv2/${name}.goindex`, header + text] as const,
  );
  const { schemas, framework } = await mineSource(
    "aws",
    "6.0.0",
    filesOfIndex(filesInMemory(Object.fromEntries(texts))),
  );
  expect(schemas.resource["aws_queue"]?.fields).toMatchObject({
    vpc_id: { forceNew: true },
    region: { forceNew: true },
  });
  expect(framework["aws_rule"]).toEqual({
    kms_key_arn: { forceNew: true },
    note: { forceNew: false },
  });
});

it("leaves open what two releases disagree on", () => {
  expect(agreedReplacement({ forceNew: true }, { forceNew: false }).forceNew).toBeUndefined();
  expect(agreedReplacement({ forceNew: false }, undefined).forceNew).toBeUndefined();
  const { forceNewIf = "" } = agreedReplacement({ forceNew: false }, { forceNewIf: "shrinks" });
  expect([false, true].map((truth) => decide(forceNewIf, { shrinks: boolValue(truth) }))).toEqual([
    false,
    undefined,
  ]);
});

it("has each patch in the newest pack, as a condition that parses", () => {
  const knowledge = new Knowledge({ readFacts, readPack });
  const versions: Record<string, string> = {
    aws: "6.46.0",
    azurerm: "4.74.0",
    google: "7.33.0",
    azapi: "2.12.0",
  };
  for (const { types, forceNew } of PATCHES) {
    const conditions = Object.entries(forceNew).filter(([, each]) => typeof each === "string");
    for (const [path, condition] of conditions) {
      expect(parseExpression(String(condition), "modern").problems).toEqual([]);
      const packed = types.map((type) =>
        knowledge.schema("resource", type, versions[providerOfType(type)] ?? ""),
      );
      expect(packed.map((schema) => fieldAt(schema?.fields ?? {}, path)?.forceNewIf)).toEqual(
        types.map(() => condition),
      );
    }
  }
});

import { describe, expect, it, onTestFinished } from "vitest";
import type { Field, Fields, MinedIdentity } from "../../server/src/knowledge/schema";
import { GoSource } from "../../tools/miner/go/source";
import { carryIdentity, mineIdentity } from "../../tools/miner/identity";
import { filesInMemory } from "./support";

const KINDS: Readonly<Record<string, Field>> = {
  "": { type: "string", required: true },
  "?": { type: "string", optional: true },
  "?=": { type: "string", optional: true, computed: true },
  "=": { type: "string", computed: true },
  "{}": { nesting: "list", form: "block", optional: true, fields: {} },
};

/** `a b? c?= d= e{}`: required, optional, optional and computed, computed, and a block. */
function fieldsOf(outline: string): Fields {
  const words = [...outline.matchAll(/(\w+)(\S*)/g)];
  return Object.fromEntries(words.map(([, name = "", kind = ""]) => [name, KINDS[kind]!]));
}

function outlineOf(identity: MinedIdentity | undefined): string | undefined {
  const optional = identity?.optionalArguments?.map((name) => `${name}?`) ?? [];
  return identity && [...identity.arguments, ...optional].join(" ");
}

/** `create` is the body of the Create function, and `rest` the remainder of its file. */
async function mine(
  type: string,
  fields: string,
  create: string,
  rest = "",
): Promise<MinedIdentity | undefined> {
  const text = `package thing\n\nfunc thingCreate(ctx context.Context, d *schema.ResourceData, meta any) error {\n${create}\n}\n\n${rest}\n`;
  const source = await GoSource.open(filesInMemory({ "thing/thing.go": text }));
  onTestFinished(() => source.close());
  const pkg = source.packageIn("thing")!;
  return mineIdentity({
    type,
    fields: fieldsOf(fields),
    create: pkg.find("thingCreate"),
    read: pkg.find("thingRead"),
    delete: pkg.find("thingDelete"),
  });
}

interface Example {
  readonly title: string;
  readonly fields: string;
  readonly create: string;
  readonly rest?: string;
  readonly identity: string | undefined;
}

function examples(type: string, all: readonly Example[]): void {
  it.each(all)("$title", async ({ fields, create, rest, identity }) => {
    expect(outlineOf(await mine(type, fields, create, rest))).toBe(identity);
  });
}

describe("azurerm", () => {
  examples("azurerm_thing", [
    {
      title: "follows a parsed parent into the id, and leaves out the rest",
      fields: "name parent_id size",
      create: `
        size := d.Get("size").(string)
        parent, err := ids.Parse(d.Get("parent_id").(string))
        id := ids.New(meta.(*Client).Subscription, parent.Name, d.Get("name").(string))
        client.Create(ctx, id, size)
        d.SetId(id.ID())`,
      identity: "name parent_id",
    },
    {
      title: "takes both ways to name a parent",
      fields: "name parent_id? parent_name?=",
      create: `
        var parent string
        if v, ok := d.GetOk("parent_id"); ok {
          parent = v.(string)
        } else {
          parent = d.Get("parent_name").(string)
        }
        d.SetId(parent + d.Get("name").(string))`,
      identity: "name parent_id? parent_name?",
    },
    {
      title: "counts an argument that only chooses between ids",
      fields: "name kind",
      create: `
        prefix := "a"
        switch d.Get("kind").(string) {
        case "b":
          prefix = "b"
        }
        d.SetId(prefix + d.Get("name").(string))`,
      identity: "kind name",
    },
    {
      title: "is not misled by a variable that is shadowed or replaced",
      fields: "name first inner",
      create: `
        id := d.Get("first").(string)
        id = d.Get("name").(string)
        if ready {
          id := d.Get("inner").(string)
          use(id)
        }
        d.SetId(id)`,
      identity: "name",
    },
    {
      title: "needs a name that is otherwise made up",
      fields: "name?= scope",
      create: `
        name := d.Get("name").(string)
        if name == "" {
          name = uuid.New().String()
        }
        d.SetId(d.Get("scope").(string) + name)`,
      identity: "name scope",
    },
    {
      title: "claims nothing for an id that a helper makes up",
      fields: "scope",
      create: `d.SetId(d.Get("scope").(string) + suffix())`,
      rest: `func suffix() string { return uuid.New().String() }`,
      identity: undefined,
    },
    {
      title: "takes an id that is read back for the address that was asked for",
      fields: "name resource_group_name",
      create: `
        read, err := client.Get(ctx, d.Get("resource_group_name").(string), d.Get("name").(string))
        d.SetId(*read.ID)`,
      identity: "name resource_group_name",
    },
    {
      title: "claims nothing for an id that the server chose",
      fields: "parent_id",
      create: `
        made, err := client.Create(ctx, d.Get("parent_id").(string))
        d.SetId(*made.ID)`,
      identity: undefined,
    },
    {
      title: "falls back on the id that the import guard refuses",
      fields: "name",
      create: `
        if exists {
          return tf.ImportAsExistsError("azurerm_thing", d.Get("name").(string))
        }
        made, err := client.Create(ctx)
        d.SetId(*made.ID)`,
      identity: "name",
    },
    {
      title: "adds what the guard looks up and the id lacks",
      fields: "name revision",
      create: `
        existing, err := client.Get(ctx, d.Get("name").(string) + d.Get("revision").(string))
        d.SetId(d.Get("name").(string))`,
      identity: "name revision",
    },
    {
      title: "follows a case that is left to another function",
      fields: "name group_id?",
      create: `
        if v, ok := d.GetOk("group_id"); ok {
          return createInGroup(d, v.(string))
        }
        d.SetId(d.Get("name").(string))`,
      rest: `func createInGroup(d *schema.ResourceData, group string) error { d.SetId(group + d.Get("name").(string)) }`,
      identity: "name group_id?",
    },
    {
      title: "reads a decoded model by its tags",
      fields: "name vault_id size",
      create: `
        run(func(metadata sdk.ResourceMetaData) {
          var model Model
          metadata.Decode(&model)
          metadata.SetID(ids.New(model.Vault, model.Name))
        })`,
      rest: 'type Model struct {\n\tName string `tfschema:"name"`\n\tVault string `tfschema:"vault_id"`\n\tSize string `tfschema:"size"`\n}',
      identity: "name vault_id",
    },
    {
      title: "claims nothing where the id holds an attribute that cannot be set",
      fields: "name guid=",
      create: `d.SetId(d.Get("name").(string) + d.Get("guid").(string))`,
      identity: undefined,
    },
  ]);

  it.each([
    ["d.IsNewResource()", "fails"],
    ["features.ShouldResourcesBeImported()", "overwrites"],
  ])("with a guard under %s, a second create %s", async (condition, secondCreate) => {
    const create = `id := ids.New(d.Get("resource_group_name"), d.Get("name"))
      if ${condition} { return tf.ImportAsExistsError("azurerm_thing", id.ID()) }
      client.CreateOrUpdate(ctx, id)
      d.SetId(id.ID())`;
    expect(await mine("azurerm_thing", "name resource_group_name", create)).toEqual({
      arguments: ["name", "resource_group_name"],
      caseInsensitive: ["name", "resource_group_name"],
      secondCreate,
      at: "thing/thing.go:7",
    });
  });
});

describe("google", () => {
  const generated = (url: string, id: string): string => `
    url, err := tpgresource.ReplaceVars(d, config, "{{ThingBasePath}}${url}")
    id, err := tpgresource.ReplaceVars(d, config, "${id}")
    d.SetId(id)`;
  const search = (name: string): string =>
    `func thingFindNestedObjectInList(d *schema.ResourceData) { match(d.Get("${name}")) }`;

  examples("google_thing", [
    {
      title: "joins the id's template to the URL's",
      fields: "name parent project?= region?=",
      create: generated("{{project}}/{{region}}/{{parent}}/things?force={{force}}", "{{name}}"),
      identity: "name parent project? region?",
    },
    {
      title: "takes the id that the request chose, where the name is the server's",
      fields: "name= parent thing_id?",
      create: generated("{{parent}}/things?thingId={{thing_id}}", "{{name}}"),
      identity: "parent thing_id",
    },
    {
      title: "does not take the parent's id for the object's",
      fields: "name= parent",
      create: generated("things?parentId={{parent}}", "{{name}}"),
      identity: undefined,
    },
    {
      title: "claims nothing for an entry of a list whose id names only the parent",
      fields: "dataset role",
      create: generated("{{dataset}}", "{{dataset}}"),
      rest: search("role"),
      identity: undefined,
    },
    {
      title: "keeps an entry of a list whose id holds what tells it apart",
      fields: "router name",
      create: generated("{{router}}", "{{router}}/{{name}}"),
      rest: search("name"),
      identity: "name router",
    },
  ]);

  it.each([
    ["policy", "policy_data", "topic project?"],
    ["binding", "role members condition{}", "role topic condition? project?"],
    ["member", "role member condition{}", "member role topic condition? project?"],
    ["audit_config", "service audit_log_config{}", "service topic project?"],
  ])("knows an IAM %s from its schema", async (kind, own, identity) => {
    const fields = `id?= etag= topic project?= ${own}`;
    expect(outlineOf(await mine(`google_topic_iam_${kind}`, fields, ""))).toBe(identity);
  });
});

describe("aws", () => {
  const request = (id: string): string => `
    input := &api.Input{Size: d.Get("size")}
    input.ThingName = aws.String(create.Name(d.Get("name").(string), d.Get("name_prefix").(string)))
    output, err := conn.CreateThingWithContext(ctx, input)
    d.SetId(aws.StringValue(output.Thing.${id}))`;
  const fields = "name?= name_prefix? size group arn= force?";

  examples("aws_thing", [
    {
      title: "takes a name that the answer repeats",
      fields,
      create: request("ThingName"),
      identity: "name",
    },
    {
      title: "claims nothing for anything else in the answer",
      fields,
      create: request("ThingArn"),
      identity: undefined,
    },
    {
      title: "adds the parent that Delete needs, but not its switches",
      fields,
      create: request("ThingName"),
      rest: `func thingDelete(d *schema.ResourceData) { remove(d.Id(), d.Get("group"), d.Get("force")) }`,
      identity: "group name",
    },
    {
      title: "claims nothing where Read needs what the server chose",
      fields,
      create: request("ThingName"),
      rest: `func thingRead(d *schema.ResourceData) { find(d.Get("arn")) }`,
      identity: undefined,
    },
  ]);

  it("claims nothing for an excluded type", async () => {
    const create = `d.SetId(d.Get("image_name").(string))`;
    expect(outlineOf(await mine("aws_sagemaker_image", "image_name", create))).toBe("image_name");
    expect(await mine("aws_sagemaker_image_version", "image_name", create)).toBeUndefined();
  });
});

describe("a release without source", () => {
  const earlier = { fields: fieldsOf("name size"), identity: { arguments: ["name"] } };
  const declaring = (name: string): Parameters<typeof carryIdentity>[0]["declared"] => ({
    attributes: { account_id: {}, region: {}, [name]: { required_for_import: true } },
  });

  it.each([
    ["keeps what was mined", "name size colour?", { earlier }, "name"],
    ["adds what may be a new part", "name size domain_id?", { earlier }, "name domain_id?"],
    ["drops it with its argument", "title size", { earlier }, undefined],
    ["takes a declared one", "name region?=", { declared: declaring("name") }, "name"],
    ["joins the two", "name size", { earlier, declared: declaring("size") }, "name size"],
    ["refuses a declared ARN", "name arn=", { declared: declaring("arn") }, undefined],
    ["refuses a declared id", "name id?=", { declared: declaring("id") }, undefined],
  ])("%s", (_title, fields, sources, identity) => {
    const carried = carryIdentity({ type: "aws_thing", fields: fieldsOf(fields), ...sources });
    expect(outlineOf(carried)).toBe(identity);
  });

  it("knows an exclusive list by its parent", () => {
    const fields: Fields = {
      ...fieldsOf("role_name"),
      policy_names: { type: ["set", "string"], required: true },
    };
    expect(carryIdentity({ type: "aws_iam_role_policies_exclusive", fields })).toEqual({
      arguments: ["role_name"],
      secondCreate: "overwrites",
    });
  });
});

import { describe, expect, it } from "vitest";
import { type Field, fieldAt } from "../../server/src/knowledge/schema";
import { mineResource } from "./support";

const TEXT = "Type: schema.TypeString, Optional: true";
const schemaOf = (entries: string): string => `Schema: map[string]*schema.Schema{${entries}}`;
const elementOf = (entries: string): string => `Elem: &schema.Resource{${schemaOf(entries)}}`;

async function mineField(literal: string, declarations = ""): Promise<Field | undefined> {
  return (await mineResource(schemaOf(`"it": {${literal}}`), declarations)).fields["it"];
}

describe("shapes", () => {
  const inner = elementOf('"port": {Type: schema.TypeInt, Required: true}');

  it("reads a field with its behaviour and its place", async () => {
    const literal = `${TEXT}, ForceNew: true, Default: "a", WriteOnly: true, StateFunc: lower`;
    expect(await mineField(literal)).toEqual({
      type: "string",
      optional: true,
      sensitive: true,
      forceNew: true,
      default: "a",
      normalised: true,
      sameIf: "true",
      at: ":12",
    });
  });

  it("keeps Computed and the limits of an optional block, which the binary drops", async () => {
    const literal = `Type: schema.TypeList, Optional: true, Computed: true, MinItems: 2, ${inner}`;
    expect(await mineField(literal)).toMatchObject({ form: "block", computed: true, minItems: 2 });
  });

  it("does not make an optional block needed by a minimum of one", async () => {
    const field = await mineField(`Type: schema.TypeList, Optional: true, MinItems: 1, ${inner}`);
    expect(field).not.toHaveProperty("minItems");
  });

  it("knows what an attribute that is written as blocks requires", async () => {
    const literal = `Type: schema.TypeSet, Optional: true, ConfigMode: schema.SchemaConfigModeAttr, ${inner}`;
    expect(await mineField(literal)).toMatchObject({
      form: "either",
      fields: { port: { required: true } },
    });
  });

  it("says so when a field cannot be read", async () => {
    const schema = await mineResource(schemaOf(`"a": mystery(), "b": {${TEXT}}`));
    expect(schema.isApproximate).toBe(true);
    expect(Object.keys(schema.fields)).toEqual(["id", "b"]);
  });
});

describe("constraints", () => {
  async function mineLogs(constraint: string, limit = 1): Promise<Field | undefined> {
    const inner = elementOf(`"a": {${TEXT}, ${constraint}}, "b": {${TEXT}}`);
    const logs = `"logs": {Type: schema.TypeList, Optional: true, MaxItems: ${limit}, ${inner}}`;
    return fieldAt((await mineResource(schemaOf(logs))).fields, "logs.a");
  }

  it("drops indexes, and puts a field in its own group", async () => {
    const field = await mineLogs(
      'ExactlyOneOf: []string{"logs.0.b"}, RequiredWith: []string{"logs.0.a", "logs.0.b"}',
    );
    expect(field).toMatchObject({ exactlyOneOf: ["logs.a", "logs.b"], requiredWith: ["logs.b"] });
  });

  it.each([
    ["a key without its index", 'ConflictsWith: []string{"logs.b"}', 1],
    ["a key into one of several blocks", 'ConflictsWith: []string{"logs.0.b"}', 2],
    ["a group with an unknown member", 'AtLeastOneOf: []string{"logs.0.b", mystery()}', 1],
    ["a group with a member that is no field", 'AtLeastOneOf: []string{"logs.0.b", "tags.x"}', 1],
  ])("claims nothing for %s", async (_, constraint, limit) => {
    const field = await mineLogs(constraint, limit);
    expect([field?.type, field?.conflictsWith, field?.atLeastOneOf]).toEqual([
      "string",
      undefined,
      undefined,
    ]);
  });
});

describe("enums", () => {
  const list = 'validation.StringInSlice([]string{"b", "a"}, true)';

  it.each([
    `${TEXT}, ValidateFunc: ${list}`,
    `${TEXT}, ValidateDiagFunc: validation.ToDiagFunc(${list})`,
    `${TEXT}, ValidateFunc: func(v any, k string) ([]string, []error) { return ${list}(v, k) }`,
    `Type: schema.TypeSet, Optional: true, Elem: &schema.Schema{Type: schema.TypeString, ValidateFunc: ${list}}`,
  ])("reads %s", async (literal) => {
    expect(await mineField(literal)).toMatchObject({ allowed: ["a", "b"], allowsAnyCase: true });
  });

  it.each(["TypeString", "TypeMap"])("ignores the element's validator on a %s", async (type) => {
    const element = `&schema.Schema{Type: schema.TypeString, ValidateFunc: ${list}}`;
    const field = await mineField(`Type: schema.${type}, Optional: true, Elem: ${element}`);
    expect([field?.optional, field?.allowed]).toEqual([true, undefined]);
  });

  it("reads a list of numbers", async () => {
    const literal =
      "Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntInSlice([]int{0, 30})";
    expect((await mineField(literal))?.allowed).toEqual(["0", "30"]);
  });

  it.each([
    `validation.Any(${list}, disks.IsTier)`,
    'validation.StringInSlice([]string{"a", disks.TierHot}, false)',
    `func(v any, k string) ([]string, []error) { return ${list}(trim(v), k) }`,
  ])("claims nothing for %s", async (validator) => {
    expect(await mineField(`${TEXT}, ValidateFunc: ${validator}`)).toEqual({
      type: "string",
      optional: true,
      forceNew: false,
    });
  });
});

describe("set hashes", () => {
  async function omittedBy(body: string): Promise<readonly string[] | undefined> {
    const inner = elementOf(
      `"name": {${TEXT}}, "size": {${TEXT}}, "uri": {Type: schema.TypeString, Computed: true}`,
    );
    const declarations = `func hash(v any) int {\n${body}\n}\nfunc nameOf(m map[string]any) any { return m["name"] }`;
    const field = await mineField(
      `Type: schema.TypeSet, Optional: true, Set: hash, ${inner}`,
      declarations,
    );
    return field?.hashOmits;
  }

  it.each([
    'if m, ok := v.(map[string]any); ok { return sum(m["name"]) }\nreturn 0',
    'if v == nil { return 0 }\nreturn sum(v.(map[string]any)["name"])',
    "m := v.(map[string]any)\nreturn sum(nameOf(m))",
    'm, ok := v.(map[string]any)\nif v, ok = m["name"]; ok { return sum(v) }\nreturn 0',
    'm := v.(map[string]any)\nif v, ok := m["name"]; ok { return sum(v) }\nreturn 0',
  ])("finds the settable field that is left out by %j", async (body) => {
    expect(await omittedBy(body)).toEqual(["size"]);
  });

  it.each([
    'm := v.(map[string]any)\nreturn sum(m["name"], m["size"])',
    'm := v.(map[string]any)\nreturn sum(m["name"], fmt.Sprint(m))',
    'm := v.(map[string]any)\nfor _, key := range keys { add(m[key]) }\nreturn sum(m["name"])',
    "for _, each := range v.(map[string]any) { add(each) }\nreturn 0",
  ])("claims nothing for %j", async (body) => {
    expect(await omittedBy(body)).toBeUndefined();
  });
});

describe("attributes that a plan may know", () => {
  async function plannedBy(customizeDiff: string): Promise<string[]> {
    const computed = "{Type: schema.TypeString, Computed: true}";
    const { fields } = await mineResource(
      `CustomizeDiff: ${customizeDiff}, ${schemaOf(`"email": ${computed}, "uri": ${computed}`)}`,
      `func setEmail(d *schema.ResourceDiff) error { return d.SetNew("email", "a") }
func indirectly(d *schema.ResourceDiff) error { d.SetNewComputed("uri"); return setEmail(d) }
func setter(key string) any { return func(d *schema.ResourceDiff) error { return d.SetNew(key, "a") } }`,
    );
    return Object.keys(fields).filter((name) => fields[name]?.plannedEarly);
  }

  it.each([
    ["nil", []],
    ["customdiff.All(indirectly)", ["email"]],
    ['setter("uri")', ["uri"]],
    ["setter(mystery())", ["email", "uri"]],
  ])("with %s", async (customizeDiff, expected) => {
    expect(await plannedBy(customizeDiff)).toEqual(expected);
  });
});

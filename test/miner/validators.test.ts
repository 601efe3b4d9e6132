import { describe, expect, it } from "vitest";
import { demandsOf } from "../../server/src/analysis/validators/wording";
import type { Field } from "../../server/src/knowledge/schema";
import { anyOf, type Validator } from "../../server/src/knowledge/validators";
import { outcomeOf } from "../../tools/miner/binary/violations";
import { withListsAllowed, withValidatorsBetween } from "../../tools/miner/carry";
import { mineSource } from "../../tools/miner/source-release";
import { filesInMemory, MODULE } from "./support";

const IMPORTS = [
  ..."fmt net net/url regexp strconv strings unicode example.com/cloud/disks".split(" "),
  ...["helper/schema", "helper/validation", "diag"].map(
    (each) => `github.com/hashicorp/terraform-plugin-sdk/v2/${each}`,
  ),
];
const FAIL = 'errors = append(errors, fmt.Errorf("no"))';
const custom = (...lines: string[]): string =>
  `func(i any, k string) (warnings []string, errors []error) {\nv := i.(string)\n${lines.join("\n")}\nreturn\n}`;

/** A validator, what is mined of it, and the field's type if that is not a string. */
const CASES: [code: string, demands: string[], type?: string][] = [
  ["validation.StringLenBetween(3, 24)", ["it must be 3 to 24 characters long"]],
  ["validation.IntBetween(1, 60)", ["it must be from 1 to 60"], "TypeInt"],
  ["validation.IntBetween(1, disks.Most)", ["it must be at least 1"], "TypeInt"],
  [
    'validation.All(validation.NoZeroValues, disks.IsName, validation.StringMatch(regexp.MustCompile("^a+b$"), ""))',
    ["it must not be empty", "it must match ^a+b$"],
  ],
  [
    "validation.Any(validation.IsUUID, validation.IsIPAddress)",
    ["it must be a UUID, or be an IP address"],
  ],
  ["validation.Any(validation.IsUUID, disks.IsName)", []],
  [
    custom(`if len(v) > 8 {\n${FAIL}\n}`, `if strings.HasSuffix(v, "-") {\n${FAIL}\n}`),
    ['it must not end with "-"', "it must be at most 8 characters long"],
  ],
  [custom(`if len([]rune(v)) < 2 {\n${FAIL}\n}`), ["it must be at least 2 characters long"]],
  [custom('if len(v) > 8 {\nwarnings = append(warnings, "long")\n}'), []],
  // What cannot be followed may accept, so nothing after it is sure. If it can only refuse, the rest is.
  [custom("if disks.IsOld(v) {\nreturn\n}", `if len(v) > 8 {\n${FAIL}\n}`), []],
  [
    custom(`if disks.IsOld(v) {\n${FAIL}\nreturn\n}`, `if len(v) > 8 {\n${FAIL}\n}`),
    ["it must be at most 8 characters long"],
  ],
  [
    custom(
      `for _, r := range v {\nif !unicode.IsLetter(r) {\n${FAIL}\nreturn\n}\n}`,
      `if len(v) > 8 {\n${FAIL}\n}`,
    ),
    ["it must be at most 8 characters long"],
  ],
  [
    custom(`if v != "a" {\nswitch v {\ncase "b", "c":\n${FAIL}\ndefault:\n${FAIL}\n}\n}`),
    ['it must be "a"'],
  ],
  [
    custom(`if strings.HasSuffix(k, "prefix") || len(v) > 8 {\n${FAIL}\n}`),
    ["it must be at most 8 characters long"],
  ],
  [custom(`if net.ParseIP(v).To4() == nil {\n${FAIL}\n}`), ["it must be an IPv4 address"]],
  [
    custom(`if n, err := strconv.Atoi(v); err != nil || n > 9 {\n${FAIL}\n}`),
    ["it must be a whole number", "it must be at most 9"],
  ],
  [
    custom(
      "u, err := url.Parse(v)",
      `if err != nil || u.Scheme != "gs" || u.Fragment == "" {\n${FAIL}\n}`,
    ),
    ["it must be a URL", 'its scheme must be "gs"'],
  ],
  [
    `func(i any, k string) (warnings []string, errors []error) {\nfor key, v := range i.(map[string]any) {\nif len(key) > 4 || len(v.(string)) > 9 {\n${FAIL}\n}\n}\nreturn\n}`,
    ["each key must be at most 4 characters long", "each value must be at most 9 characters long"],
    "TypeMap",
  ],
  [
    "func(i any, p cty.Path) diag.Diagnostics {\nvar diags diag.Diagnostics\nif i.(int)%8 != 0 {\ndiags = append(diags, diag.Diagnostic{Severity: diag.Error})\n}\nif i.(int) > 8 {\ndiags = append(diags, diag.Diagnostic{Severity: diag.Warning})\n}\nreturn diags\n}",
    ["it must be a multiple of 8"],
    "TypeInt",
  ],
];

describe("a validator", async () => {
  const entries = CASES.map(
    ([code, , type = "TypeString"], at) =>
      `"f${at}": {Type: schema.${type}, Optional: true, ValidateFunc: ${code}},`,
  );
  const files = filesInMemory({
    "go.mod": `module ${MODULE}\n`,
    "internal/provider/provider.go": `package provider
import (\n${IMPORTS.map((path) => `\t"${path}"\n`).join("")})
func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"acme_disk": {Schema: map[string]*schema.Schema{
${entries.join("\n").replaceAll("\n", "\n\t")}
	}}}}
}
`,
  });
  const { fields } = (await mineSource("acme", "1.0.0", files)).schemas.resource["acme_disk"]!;
  const style = { isCollection: false, code: String, quote: JSON.stringify };

  it.each(CASES.map(([code, demands], at) => ({ code, demands, at })))(
    "$code",
    ({ demands, at }) => {
      expect(demandsOf(fields[`f${at}`]!.validator, style).sort()).toEqual(demands.toSorted());
    },
  );
});

describe("between two releases", () => {
  const upTo = (max: number): Validator => ({ kind: "range", max });
  const between = (before: Field | undefined, after: Field, isAdjacent = false) =>
    withValidatorsBetween(
      { fields: { it: {} } },
      before ? { it: before } : {},
      { it: after },
      isAdjacent,
    ).fields["it"]!.validator;

  it("the looser limit holds", () => {
    expect(between({ validator: upTo(8) }, { validator: upTo(4) })).toEqual(upTo(8));
    expect(between({}, { validator: upTo(4) })).toBeUndefined();
  });

  it("a new field has the later one's validator only if that is the very next release", () => {
    expect(between(undefined, { validator: upTo(4) })).toBeUndefined();
    expect(between(undefined, { validator: upTo(4) }, true)).toEqual(upTo(4));
  });

  it("what both demand stays, though one demands more", () => {
    const both: Validator = { kind: "all", parts: [upTo(8), { kind: "multipleOf", divisor: 2 }] };
    expect(anyOf([both, upTo(8)])).toEqual(upTo(8));
  });
});

it("makes a list of values the allowed ones, unless a binary has stated those", () => {
  const validator: Validator = { kind: "each", element: { kind: "oneOf", values: ["a", "b"] } };
  const field: Field = { type: ["set", "string"], optional: true };
  const { fields } = withListsAllowed({
    fields: { mined: { ...field, validator }, stated: { ...field, validator, allowed: ["a"] } },
  });
  expect(fields).toEqual({
    mined: { ...field, allowed: ["a", "b"] },
    stated: { ...field, allowed: ["a"] },
  });
});

it.each([
  ["confirmed", ["expected length of name to be in the range (1 - 2)\n"]],
  ["masked", ['Conflicting configuration arguments\n"name": conflicts with prefix']],
  ["contradicted", ["expected other to be a UUID\n"]],
  ["masked", ["Names must be short\n"]],
  ["contradicted", []],
])("takes a violation for %s after the errors %j", (outcome, errors) => {
  expect(
    outcomeOf({ root: { other: { required: true } }, path: "name", value: "abc" }, errors),
  ).toBe(outcome);
});

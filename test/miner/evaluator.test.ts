import { describe, expect, it } from "vitest";
import { Evaluator } from "../../tools/miner/go/evaluator";
import { GoSource } from "../../tools/miner/go/source";
import { UNKNOWN, type Value } from "../../tools/miner/go/values";
import { filesInMemory, IMPORTS, MODULE } from "./support";

async function run(body: string, declarations = ""): Promise<Value> {
  const source = await GoSource.open(
    filesInMemory({
      "go.mod": `module ${MODULE}\n`,
      "app/main.go": `package app\n${IMPORTS}\nimport own "${MODULE}/names"\nfunc run() any {\n\t${body.replaceAll("\n", "\n\t")}\n}\n${declarations}\n`,
      "names/names.go": 'package names\nconst Tags = "tags"\n',
      "vendor/example.com/cloud/disks/tiers.go": `package disks
type Tier string
const (
	TierHot  Tier = "Hot"
	TierCold Tier = "Cold"
)
func Tiers() []string { return []string{string(TierHot), string(TierCold)} }
`,
    }),
  );
  const evaluator = new Evaluator();
  return evaluator.call(evaluator.global(source.packageIn("app"), "run") ?? null, []);
}

describe("what it follows", () => {
  it.each<[string, string, Value]>([
    ["arithmetic", "return 2*3 + 0x10 - 010", 14],
    ["a package of the module", "return own.Tags", "tags"],
    ["a vendored package", "return disks.Tiers()", ["Hot", "Cold"]],
    ["a conversion", 'return disks.Tier("Warm")', "Warm"],
    ["a format", 'return fmt.Sprintf("%s.%d.%[1]q", "a", 0)', 'a.0."a"'],
    ["a feature flag, as off", 'if os.Getenv("BETA") == "true" { return 1 }\nreturn 2', 2],
    [
      "zero values",
      'var s string\nvar n int\nreturn []any{s + "a", n + 1, s == ""}',
      ["a", 1, true],
    ],
    ["a shadowed variable", "x := 1\nif x := 2; x > 1 { x++ }\nreturn x", 1],
    ["a captured variable", "x := 1\nbump := func() { x += 2 }\nbump()\nreturn x", 3],
    [
      "a loop",
      "var out []int\nfor i := 0; i < 9; i++ { if i == 1 { continue }\nif i == 3 { break }\nout = append(out, i) }\nreturn out",
      [0, 2],
    ],
    [
      "a map",
      'm := map[string]int{"a": 1, "b": 2}\ndelete(m, "a")\n_, has := m["a"]\nfor k := range m { return []any{k, has} }\nreturn nil',
      ["b", false],
    ],
    [
      "a switch",
      'switch "b" {\ncase "a": return 1\ncase "c", "b": break\ndefault: return 3\n}\nreturn 2',
      2,
    ],
    [
      "a fallthrough",
      "x := 0\nswitch 1 {\ncase 1: x++\nfallthrough\ncase 2: x++\ncase 3: x++\n}\nreturn x",
      2,
    ],
    [
      "a type switch",
      "var e any = &schema.Resource{}\nswitch e.(type) {\ncase *schema.Schema: return 1\ncase *schema.Resource: return 2\n}\nreturn 3",
      2,
    ],
    [
      "a pointer, and a copy of what it points to",
      "a := &schema.Schema{MaxItems: 1}\nsame, copied := a, *a\nsame.MaxItems = 2\nreturn []int{a.MaxItems, copied.MaxItems}",
      [2, 1],
    ],
    ["a condition that one side decides", "return mystery() && false", false],
  ])("%s", async (_, body, expected) => {
    expect(await run(body)).toEqual(expected);
  });

  it("variadic parameters, named results and iota", async () => {
    const declarations = `const (
	first = iota + 1
	second
)
func count(items ...string) (n int, last string) {
	n = len(items) * second
	last = items[len(items)-1]
	return
}`;
    const body = 'n, last := count([]string{"a", "b"}...)\nreturn []any{n, last}';
    expect(await run(body, declarations)).toEqual([4, "b"]);
  });

  it("a raw string with a line that looks like a declaration", async () => {
    expect(
      await run("return text()", "func text() string {\n\treturn `The\ntype of disk`\n}"),
    ).toBe("The\ntype of disk");
  });

  it("methods of fields and of embedded structs", async () => {
    const declarations = `type base struct{ size int }
func (b base) grown() int { return b.size + 1 }
type disk struct {
	base
	spare base
}`;
    const body = "d := disk{base: base{4}}\nreturn []int{d.grown(), d.spare.grown()}";
    expect(await run(body, declarations)).toEqual([5, 1]);
  });
});

describe("what it does not guess", () => {
  it.each([
    ["an assignment under an unknown condition", "x := 1\nif mystery() { x = 2 }\nreturn x"],
    ["a result after a return that may be taken", "if mystery() { return 1 }\nreturn 2"],
    ["a loop over what is unknown", "n := 0\nfor range mystery() { n++ }\nreturn n"],
    ["an unknown switch", "x := 1\nswitch mystery() {\ncase 1: x = 2\n}\nreturn x"],
    ["a list with an unknown tail", 'return append([]string{"a"}, mystery()...)'],
    ["a map with an unknown key", 'm := map[string]int{mystery(): 1}\nreturn m["a"]'],
    [
      "an entry that may be deleted",
      'm := map[string]int{"a": 1}\nif mystery() { delete(m, "a") }\nreturn m["a"]',
    ],
    [
      "a change by a function that may be called",
      "s := &schema.Schema{}\nset := func() { s.ForceNew = true }\nif mystery() { set() }\nreturn s.ForceNew",
    ],
    ["an endless loop", "n := 0\nfor { n++ }\nreturn n"],
    ["endless recursion", "return run()"],
  ])("%s", async (_, body) => {
    expect(await run(body)).toBe(UNKNOWN);
  });

  it("keeps what an unknown condition does not touch", async () => {
    expect(await run("x, y := 1, 1\nif mystery() { x = 2 }\nreturn y")).toBe(1);
  });
});

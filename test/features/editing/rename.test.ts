import { describe, expect, it } from "vitest";
import { hcl, pinned } from "../../support/hcl";
import type { Files } from "../../support/memory-host";
import { after, moved, renamed } from "./support";

/** Each `«name»` must become `fresh`, and nothing else may change. */
function expectRename(files: Files): void {
  const expected = Object.entries(files).map(([name, text]) => [
    name,
    text.replace(/«.*?»/g, "fresh"),
  ]);
  expect(renamed(files, "fresh").files).toEqual(Object.fromEntries(expected));
}

function renameResource(text: string, from: string, to: string): string {
  const files = after({ "main.tf": text }, "main.tf", `"a_b" "${from}`);
  return renamed(files, to).files["main.tf"] ?? "";
}

const resource = (name: string): string => `resource "a_b" "${name}" {}\n`;
const call = (...lines: string[]): string =>
  `module "m" {\n  source = "./m"\n${lines.map((line) => `\n  ${line}\n`).join("")}}\n`;

describe("renaming", () => {
  it("works from anywhere in a block's header, and not from an attribute that is read", () => {
    const text = 'variable "a" {}\nlocals {\n  b = var.a.c\n}\n';

    expect(renamed({ "main.tf": `‸${text}` }, "z").files["main.tf"]).toContain("var.z.c");
    expect(() => renamed({ "main.tf": text.replace(".c", ".c‸") }, "z")).toThrow("nothing to");
  });

  it("a variable reaches callers, variable files and tests", () => {
    expectRename({
      "m/main.tf": 'variable "«size»" {}\nlocals {\n  size = "${var.«size»}-size"\n}\n',
      "m/terraform.tfvars": "«size» = 1\n",
      "m/inner/main.tf": 'variable "size" {}\n',
      "m/inner/terraform.tfvars": "size = 1\n",
      "main.tf": call("«size» = var.size"),
      "m/tests/a.tftest.hcl": hcl`
        variables {
          «size» = 1
        }
        run "a" {
          variables {
            «size» = var.«size» + 1
          }
          expect_failures = [var.«size»]
        }`,
    });
  });

  it("a variable reaches hidden and distant variable files, deep tests and queries", () => {
    expectRename({
      "app/main.tf": 'variable "«size»" {}\n',
      "app/.vars/prod.tfvars": "«size» = 1\n",
      "environments/dev.tfvars.json": '{"«size»": 2}',
      "app/tests/unit/a.tftest.hcl": 'variables {\n  «size» = 1\n}\nrun "a" {}\n',
      "app/inner/main.tf": "locals {}\n",
      "app/inner/tests/a.tftest.hcl": 'variables {\n  size = 1\n}\nrun "a" {}\n',
      "app/find.tfquery.hcl": 'list "a_b" "all" {\n  limit = var.«size»\n}\n',
    });
  });

  it.each([
    ["common.tfvars", "env = 1 # why\nb   = 2\n", "stage = 1\nenv   = 1 # why\nb     = 2\n"],
    [
      "common.tfvars",
      "\uFEFFenv = <<E\r\na\r\nE\r\n",
      "\uFEFFstage = <<E\r\na\r\nE\r\nenv = <<E\r\na\r\nE\r\n",
    ],
    ["common.tfvars.json", '{\n  "env": 1\n}', '{\n  "stage": 1,\n  "env": 1\n}'],
    ["common.tfvars.json", '{"env": 1}', '{"stage": 1, "env": 1}'],
  ])("a variable leaves its entry for another root in %s: %j", (name, text, expected) => {
    const variable = 'variable "env" {}\n';
    const { files, notes } = renamed(
      { "a/main.tf": `‸${variable}`, "b/main.tf": variable, [name]: text },
      "stage",
    );

    expect(files[name]?.replace(/(?<=\r\nenv) +/, " ")).toBe(expected);
    expect(notes).toContain(`env stays beside stage in ${name}`);
  });

  it("the last root to take the new name takes the old entry away", () => {
    const variable = 'variable "env" {}\n';
    const roots = ["a", "b", "c"].map((root) => `${root}/main.tf`);
    let files: Files = {
      ...Object.fromEntries(roots.map((name) => [name, variable])),
      "common.tfvars": "env = 1 # why\nb   = 2\n",
    };
    const texts = roots.map((name) => {
      ({ files } = renamed(after(files, name, '"env'), "stage"));
      return files["common.tfvars"];
    });
    const both = "stage = 1\nenv   = 1 # why\nb     = 2\n";

    expect(texts).toEqual([both, both, "stage = 1 # why\nb     = 2\n"]);
  });

  const unit = (source: string, rest: string): string =>
    `terraform {\n  source = "${source}"\n}\ninclude {\n  path = find_in_parent_folders("root.hcl")\n}\n${rest}\n`;

  it("a variable reaches Terragrunt's inputs, also in an include", () => {
    expectRename({
      "m/main.tf": 'variable "«size»" {}\n',
      "other/main.tf": 'variable "name" {}\n',
      "live/root.hcl": "inputs = {\n  «size» = 1\n}\n",
      "live/a/terragrunt.hcl": unit(
        "../..//m",
        'inputs = merge({ a = { size = 1 } }, { "«size»" = 2 })',
      ),
      "live/b/terragrunt.hcl": unit("../../other", "inputs = { size = 3 }"),
    });
  });

  it.each(["../../other", "git::https://example.com/far.git"])(
    "an include goes on serving %s",
    (source) => {
      const { files } = renamed(
        {
          "m/main.tf": 'variable "‸size" {}\n',
          "other/main.tf": 'variable "size" {}\n',
          "live/root.hcl": "inputs = {\n  size = 1\n}\n",
          "live/a/terragrunt.hcl": unit("../../m", ""),
          "live/b/terragrunt.hcl": unit(source, ""),
        },
        "fresh",
      );

      expect(files["live/root.hcl"]).toBe("inputs = {\n  fresh = 1\n  size  = 1\n}\n");
    },
  );

  it("an output reaches the Terragrunt units that depend on it", () => {
    const dependent = hcl`
      dependency "a" {
        config_path  = "\${dirname(find_in_parent_folders("root.hcl"))}/a"
        mock_outputs = { «id» = "x" }
      }
      dependency "c" {
        config_path = "../c"
      }
      inputs = { id = [dependency.a.outputs.«id», dependency.c.outputs.id] }`;
    const files = {
      "m/main.tf": 'output "«id»" {\n  value = 1\n}\n',
      "other/main.tf": 'output "id" {\n  value = 1\n}\n',
      "live/root.hcl": "",
      "live/a/terragrunt.hcl": unit("../../m", ""),
      "live/b/terragrunt.hcl": unit("git::https://example.com/far.git", dependent),
      "live/c/terragrunt.hcl": unit("../../other", ""),
    };
    const whole = unit("../../other", `${dependent}locals {\n  all = dependency.a.outputs\n}`);

    expectRename(files);
    expect(renamed(files, "fresh").notes).toMatch(/^Apply this module's units first[^.]*\. Rename/);
    expect(() => renamed({ ...files, "live/b/terragrunt.hcl": whole }, "b")).toThrow("as a whole");
  });

  it("an output reaches callers and tests", () => {
    expectRename({
      "m/main.tf": 'output "«id»" {\n  value = a_b.c.id\n}\n',
      "main.tf": `${call("count = 1")}output "id" {\n  value      = module.m[*].«id»\n  depends_on = [module.m]\n}\n`,
      "m/a.tftest.hcl":
        'run "a" {\n  assert {\n    condition = output.«id» == run.b.«id»\n  }\n}\nrun "b" {}\n',
      "a.tftest.hcl": "override_module {\n  target  = module.m\n  outputs = { «id» = 1 }\n}\n",
    });
  });

  it("an output takes no address for a read of it", () => {
    expectRename({
      "m/main.tf": 'output "«a_b»" {\n  value = 1\n}\n',
      "main.tf": call() + moved("module.old", "module.m") + moved("a_b.c", "module.m.a_b.c"),
    });
  });

  it.each([
    'data "a_b" "«c»" {}\nlocals {\n  c = [data.a_b.«c».id, a_b.c.id]\n}\n',
    'check "x" {\n  data "a_b" "«c»" {}\n  assert {\n    condition = data.a_b.«c».ok\n  }\n}\n',
    'locals {\n  «a» = 1\n}\noutput "a" {\n  value = [local.«a», [for local in [] : local.a]]\n}\n',
    "locals {\n  a = [for «x» in [] : «x».x]\n}\n",
  ])("what has no state writes no moved block: %j", (text) => {
    expectRename({ "main.tf": text });
  });

  it("reaches a .tf file that a .tofu file hides", () => {
    expectRename({ "a.tofu": 'variable "«a»" {}\n', "a.tf": 'variable "«a»" {}\n' });
  });

  it("says where a root module's users may be, and is silent on a private module", () => {
    const root = {
      "live/main.tf": 'variable "‸size" {}\n',
      "vars/other.tfvars": "size = 1\na = 1\nb = 1\nc = 1\n",
      "live/terraform.tfvars": "size = 1\n",
      ".github/workflows/plan.yml": "env:\n  TF_VAR_size: 2\n",
      Makefile: "plan:\n\tterraform plan -var 'size=3'\n",
      "other.sh": "TF_VAR_size_2=1\n",
    };
    const reading = { "main.tf": 'output "‸id" {}\n', "a.sh": "terraform output -raw id\n" };

    expect(renamed(root, "fresh").notes).toMatch(
      /set in vars\/other.tfvars, Makefile:2, .github\/workflows\/plan.yml:2, which.*TF_VAR_size/,
    );
    expect(renamed(reading, "fresh").notes).toContain("also read in a.sh:1");
    expect(renamed({ "main.tf": 'output "‸id" {}\n' }, "fresh").notes).toContain("remote_state");
    expect(renamed({ "main.tf": call(), "m/main.tf": 'variable "‸a" {}\n' }, "b").notes).toBe("");
  });
});

describe("the layout", () => {
  const before =
    "locals {\n  «a»   = 1 # one\n  bbb = 22\n\n  c = local.a # two\n  d = 4       # four\n}\n";
  const expected =
    "locals {\n  fresh = 1 # one\n  bbb   = 22\n\n  c = local.fresh # two\n  d = 4           # four\n}\n";

  it.each<[string, (text: string) => string]>([
    ["fmt's columns", (text) => text],
    ["CRLF and a BOM", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["tabs", (text) => text.replace(/^ {2}/gm, "\t")],
    ["emoji", (text) => text.replace("# one", "# 🌍 é")],
  ])("keeps %s", (_, style) => {
    expect(renamed({ "main.tf": style(before) }, "fresh").files["main.tf"]).toBe(style(expected));
  });

  it("aligns a variable file, and leaves alone what was not aligned", () => {
    const { files } = renamed(
      {
        "main.tf": 'variable "‸a" {}\n',
        "tidy.tfvars": "a   = 1\nbbb = 2\n",
        "loose.tfvars": "a = 1\nbbb = 2\n",
      },
      "fresh",
    );

    expect(files["tidy.tfvars"]).toBe("fresh = 1\nbbb   = 2\n");
    expect(files["loose.tfvars"]).toBe("fresh = 1\nbbb = 2\n");
  });

  it("gives a moved block the file's line ends", () => {
    const crlf = (text: string): string => text.replaceAll("\n", "\r\n");

    expect(renameResource(crlf(resource("a")), "a", "b")).toBe(
      crlf(resource("b") + moved("a_b.a", "a_b.b")),
    );
  });
});

describe("the state", () => {
  it("follows a resource, whose history stays", () => {
    const caller = `${call()}import {\n  to = module.m.a_b.c\n  id = "c"\n}\n${moved("a_b.c", "module.m.a_b.c")}`;
    const { files } = renamed({ "main.tf": caller, "m/main.tf": resource("‸c") }, "d");

    expect(files["m/main.tf"]).toBe(resource("d") + moved("a_b.c", "a_b.d"));
    expect(files["main.tf"]).toBe(caller.replace("to = module.m.a_b.c", "to = module.m.a_b.d"));
  });

  it("follows a call, with what is removed within it", () => {
    const removed = (name: string): string => `\nremoved {\n  from = module.${name}.a_b.gone\n}\n`;
    const { files, notes } = renamed(
      { "main.tf": call().replace('"m"', '"‸m"') + removed("m") },
      "n",
    );

    expect(files["main.tf"]).toBe(
      call().replace('"m"', '"n"') + moved("module.m", "module.n") + removed("n"),
    );
    expect(notes).toContain("terraform init");
  });

  it.each([
    ["{}", "{\n  count = 1\n}", "a_b.a", "a_b.a[0]"],
    ["{\n  count = 1\n}", "{}", "a_b.a[0]", "a_b.a"],
  ])("follows from %j to %j, which is not applied yet", (deployed, body, from, to) => {
    const text = resource("a").replace("{}", body);
    const before = resource("a").replace("{}", deployed);
    const own = renamed({ "main.tf": `‸${text}` }, "b", { "main.tf": before });
    const called = renamed({ "main.tf": `‸${call()}`, "m/main.tf": text }, "n", {
      "main.tf": call(),
      "m/main.tf": before,
    });

    expect(own.files["main.tf"]).toContain(moved(from, to) + moved("a_b.a", "a_b.b"));
    expect(called.files["m/main.tf"]).toBe(text + moved(from, to));
  });

  it("takes a chain for a second rename", () => {
    expect(renameResource(renameResource(resource("a"), "a", "b"), "b", "c")).toBe(
      resource("c") + moved("a_b.a", "a_b.b") + moved("a_b.b", "a_b.c"),
    );
  });

  it("takes no cycle for an earlier name", () => {
    const chain = moved("a_b.x", "a_b.a") + moved("a_b.a", "a_b.b") + moved("a_b.b", "a_b.c");
    const rekeyed = (name: string): string => moved(`a_b.${name}[0]`, `a_b.${name}["k"]`);

    expect(renameResource(resource("c") + chain + rekeyed("c"), "c", "a")).toBe(
      resource("a") +
        moved("a_b.x", "a_b.b") +
        moved("a_b.c", "a_b.a") +
        moved("a_b.b", "a_b.c") +
        rekeyed("a"),
    );
  });

  it("is moved in JSON too", () => {
    const json = (name: string, moves?: unknown): string =>
      JSON.stringify({ resource: { a_b: { [name]: {} } }, moved: moves }, null, 2);
    const first = { from: "a_b.x", to: "a_b.a" };
    const rename = (text: string): unknown =>
      renamed({ "a.tf.json": text }, "b").files["a.tf.json"];

    expect(rename(json("‸a"))).toBe(json("b", [{ from: "a_b.a", to: "a_b.b" }]));
    expect(rename(json("‸a", first))).toBe(json("b", [first, { from: "a_b.a", to: "a_b.b" }]));
  });

  it("is moved outside an override file, which may hold no moved block", () => {
    const { files } = renamed({ "main.tf": resource("a"), "override.tf": resource("‸a") }, "b");

    expect(files).toEqual({
      "main.tf": resource("b") + moved("a_b.a", "a_b.b"),
      "override.tf": resource("b"),
    });
  });

  it("raises a lower bound under 1.1, and says so", () => {
    const { files, notes } = renamed({ "v.tf": pinned(">= 0.13"), "main.tf": resource("‸a") }, "b");

    expect(files["v.tf"]).toBe(pinned(">= 1.1"));
    expect(notes).toContain("raises required_version to 1.1");
  });

  it("is guarded until the user moves it, where an upper bound forbids moved", () => {
    const { files, notes } = renamed(
      { "main.tf": pinned("~> 0.12.0") + call(), "m/main.tf": resource("‸a") },
      "b",
    );

    expect(files["m/main.tf"]).toBe(hcl`
      resource "a_b" "b" {}

      # a_b.a is now a_b.b. This block makes a plan refuse to destroy it.
      # Run this in every workspace, and then delete the block:
      #   terraform state mv 'module.m.a_b.a' 'module.m.a_b.b'
      resource "a_b" "a" {
        count = 0

        lifecycle {
          prevent_destroy = true
        }
      }`);
    expect(notes).toContain("a plan refuses until then");
  });
});

describe("a rename is refused", () => {
  const output = 'output "‸id" {\n  value = 1\n}\n';
  const reading = (code: string): Files => ({
    "main.tf": `${call()}output "all" {\n  value = ${code}\n}\n`,
    "m/main.tf": output,
  });

  it.each<[string, Files, string]>([
    ["not a valid name", { "main.tf": resource("‸a") }, "1 a"],
    ["module blocks reserve", { "main.tf": 'variable "‸a" {}\n' }, "count"],
    ["a_b.b is already declared at main.tf:2", { "main.tf": resource("‸a") + resource("b") }, "b"],
    [
      "var.b is already in use at x.tfvars:1",
      { "a.tf": 'variable "‸a" {}', "x.tfvars": "b = 1" },
      "b",
    ],
    ["already in use", { "main.tf": `${resource("‸a")}removed {\n  from = a_b.b\n}\n` }, "b"],
    ["another object", { "main.tf": resource("‸a") + moved("a_b.b", "a_b.c") }, "b"],
    ["declared twice", { "main.tf": resource("‸a") + resource("a") }, "b"],
    ["var.a is not declared", { "main.tf": "locals {\n  x = var.‸a\n}\n" }, "b"],
    [
      "b.tf:2 does not parse",
      { "a.tf": 'variable "‸size" {}', "b.tf": "locals {\n  x var.size\n}" },
      "b",
    ],
    [
      "terragrunt.hcl:2 generates code that reads var.size",
      {
        "a.tf": 'variable "‸size" {}',
        "terragrunt.hcl": 'generate "a" {\n  contents = "locals { a = var.size }"\n}\n',
      },
      "b",
    ],
    ["tests in JSON", { "a.tf": 'variable "‸size" {}', "a.tftest.json": '{"size": 1}' }, "b"],
    ["installed module", { ".terraform/modules/m/main.tf": resource("‸a") }, "b"],
    ["not in this repository", { "a.tf": 'module "m" {\n  source = "a/b/c"\n  ‸a = 1\n}\n' }, "b"],
    ["main.tf:5 uses the outputs of module.m as a whole", reading("module.m"), "b"],
    ["as a whole", reading("module.m[var.name]"), "b"],
    ["as a whole", reading("(var.on ? module.m : module.other).id"), "b"],
    ["as a whole", reading("[for name, value in module.m : name]"), "b"],
    [
      "app/main.tf:2 reads an output named id from a state",
      {
        "net/main.tf": output,
        "app/main.tf": "locals {\n  a = data.terraform_remote_state.n.outputs.id\n}",
      },
      "b",
    ],
    [
      "of two modules at once",
      {
        "main.tf": 'variable "‸a" {}\n',
        "setup/main.tf": 'variable "a" {}\n',
        "a.tftest.hcl":
          'variables {\n  a = 1\n}\nrun "x" {}\nrun "y" {\n  module {\n    source = "./setup"\n  }\n}\n',
      },
      "b",
    ],
    [
      "state mv 'module.m' 'module.b'",
      { "a.tf": pinned("~> 0.12.0") + call().replace('"m"', '"‸m"') },
      "b",
    ],
    ["already means something", { "a.tf": "locals {\n  a = [for ‸x in [] : var.a]\n}\n" }, "var"],
    [
      "already means something",
      { "a.tf": "locals {\n  a = [for ‸x in [] : [for y in [] : x]]\n}\n" },
      "y",
    ],
  ])("with: %s", (message, files, newName) => {
    expect(() => renamed(files, newName)).toThrow(message);
  });

  it("with the environment in which a value would be lost", () => {
    const files = {
      "m/main.tf":
        'variable "‸size" {\n  default = 1\n}\nresource "a_b" "c" {\n  size = var.size\n}\n',
      "live/prod/sizes.yaml": "size: 5\n",
      "live/prod/terragrunt.hcl":
        'terraform {\n  source = "../../m"\n}\ninputs = yamldecode(file("sizes.yaml"))\n',
    };

    expect(() => renamed(files, "b")).toThrow("In live/prod, it would change a_b.c");
  });

  it("with a name that only the deployed revision still has", () => {
    const before = { "main.tf": resource("a") + resource("b") };

    expect(() => renamed({ "main.tf": resource("‸a") }, "b", before)).toThrow("destroy a_b.a");
  });

  it("but not for a broken file that cannot hold the name", () => {
    expectRename({ "a.tf": 'variable "«size»" {}\n', "b.tf": "locals {\n  x =\n}\n" });
  });
});

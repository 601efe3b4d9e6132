import { describe, expect, it } from "vitest";
import { definitionAt, referencesAt } from "../../../server/src/features/navigation/references";
import { hcl } from "../../support/hcl";
import { type Files, ROOT } from "../../support/memory-host";
import { cursorIn, withoutMarks } from "./support";

/** From each `«name»`, the references must be exactly all the marked names. */
function expectReferences(files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    for (const { index } of text.matchAll(/«/g)) {
      if (name.endsWith(".hcl")) continue;
      const cursor = cursorIn({ ...files, [name]: `${text.slice(0, index)}‸${text.slice(index)}` });
      const found = referencesAt(cursor.project, cursor.file, cursor.offset);
      const marked = { ...withoutMarks(files) };
      for (const { file, name: span } of found.toReversed()) {
        const path = file.path.slice(ROOT.length + 1);
        const plain = marked[path] ?? "";
        marked[path] = `${plain.slice(0, span.start)}«${span.text}»${plain.slice(span.end)}`;
      }
      expect(marked).toEqual(files);
    }
  }
}

function definitionsIn(files: Files): string[] | undefined {
  const { project, file, offset } = cursorIn(files);
  return definitionAt(project, file, offset)?.targets.map(
    ({ file, span }) => `${file.path.slice(ROOT.length + 1)}: ${file.textOf(span)}`,
  );
}

const CHILD = 'output "«id»" {\n  value = 1\n}\n';

describe("references", () => {
  it("join a variable with its callers' arguments, variable files, overrides and JSON", () => {
    expectReferences({
      "main.tf": 'variable "size" {}\nmodule "a" {\n  source = "./m"\n  «size» = var.size\n}\n',
      "other/main.tf.json": '{"module": {"b": {"source": "../m", "«size»": 2}}}',
      "terraform.tfvars": "size = 1\n",
      "m/main.tf": hcl`
        variable "«size»" {
          validation {
            condition     = var.«size» > 0
            error_message = "var.size is \${var.«size»}."
          }
        }
        locals {
          text = <<-EOT
            %{if var.«size» > 1}$\${var.size}%{endif}
          EOT
        }`,
      "m/override.tf": 'variable "«size»" {\n  default = 1\n}\n',
      "m/read.tf.json": '{"locals": {"a": "\\u00e9 \\"${var.«size»}"}}',
      "m/env/prod.tfvars": "«size» = 3\n",
      "m/a.auto.tfvars.json": '{"«size»": 3}',
    });
  });

  it.each([
    ["", "module.m.«id»"],
    ["", 'module.m["«id»"]'],
    ["", 'lookup(module.m, "«id»", null)'],
    ["", "module.m[*].«id»"],
    ["count = 2", "module.m[0].«id»"],
    ["count = 2", "module.m.*.«id»[0]"],
    ["count = 2", "module.m.*[0].«id»"],
    ["count = 2", "try(one(module.m), null).«id»"],
    ["count = 2", "element(module.m, 1).«id».id"],
    ["count = 2", '"%{for m in module.m}${m.«id»}%{endfor}"'],
    ["for_each = {}", "module.m.id.«id»"],
    ["for_each = {}", 'module.m["id"].«id»'],
    ["for_each = {}", "values(module.m)[*].«id»"],
    ["for_each = {}", "{ for id, m in module.m : id => m.«id» if [for m in [] : m.id] }"],
    ["for_each = {}", "[for m in module.m : m][0].«id»"],
  ])("follow a call with `%s` to its output in %s", (repetition, read) => {
    expectReferences({
      "main.tf": `module "m" {\n  source = "./m"\n  ${repetition}\n}\nlocals {\n  a = ${read}\n}\n`,
      "m/main.tf": CHILD,
    });
  });

  it("follow a call through locals, each and iterators", () => {
    expectReferences({
      "main.tf": hcl`
        module "m" {
          source   = "./m"
          for_each = {}
        }
        locals {
          all = module.m
        }
        resource "a_b" "c" {
          for_each = local.all
          id       = each.value.«id»
          dynamic "rule" {
            for_each = module.m
            content {
              id = rule.value.«id»
            }
          }
        }`,
      "m/main.tf": CHILD,
    });
  });

  it("leave out what a loop shadows, and a resource's own fields", () => {
    expectReferences({
      "main.tf": hcl`
        resource "disk" "«key»" {}
        resource "a_b" "c" {
          a = [for disk in disk.«key» : disk.key]
          b = resource.disk.«key».id
          c = data.disk.key.id
          dynamic "disk" {
            for_each = disk.«key».list
            content {
              name = disk.key
            }
          }
          lifecycle {
            ignore_changes       = [disk.key]
            replace_triggered_by = [disk.«key».id]
          }
        }`,
    });
  });

  it.each([
    'locals {\n  a = [for «x» in x : [«x».id, [for x in «x» : x], "${«x»}"]]\n}\n',
    'resource "a_b" "c" {\n  dynamic "«r»" {\n    for_each = r\n    content {\n      a = «r».key\n    }\n  }\n}\n',
    'resource "a_b" "c" {\n  dynamic "r" {\n    for_each = []\n    iterator = «i»\n    content {\n      a = [«i».key, r]\n    }\n  }\n}\n',
    'resource "a_b" "c" {\n  «count» = 1\n  a = «count».index\n}\n',
  ])("join a loop's name with its uses: %j", (text) => {
    expectReferences({ "main.tf": text });
  });

  it("join a provider alias with its uses, also across a call", () => {
    const main = (own: string, child: string): string => hcl`
      provider "aws" {
        alias = "${own}"
      }
      resource "aws_vpc" "a" {
        provider = aws.${own}
      }
      module "m" {
        source    = "./m"
        providers = { aws.${child} = aws.${own} }
      }`;
    const child = (alias: string): string =>
      `terraform {\n  required_providers {\n    aws = { configuration_aliases = [aws.${alias}] }\n  }\n}\n`;

    expectReferences({ "main.tf": main("«west»", "west"), "m/main.tf": child("west") });
    expectReferences({ "main.tf": main("west", "«west»"), "m/main.tf": child("«west»") });
  });

  it("read 0.11's strings", () => {
    expectReferences({
      "main.tf": hcl`
        resource "null_resource" "«a»" {
          triggers {
            name = "null_resource.a"
          }
        }
        resource "null_resource" "b" {
          depends_on = ["null_resource.«a»"]
          count      = "\${length(null_resource.«a».*.id)}"
        }`,
    });
  });

  it("reach a resource from its callers' addresses, and from tests", () => {
    expectReferences({
      "main.tf": hcl`
        module "m" {
          source = "./m"
          count  = 1
        }
        import {
          to = module.m[0].a_b.«c»
          id = a_b.c.id
        }
        moved {
          from = a_b.c
          to   = module.m[0].a_b.«c»
        }`,
      "m/main.tf": 'resource "a_b" "«c»" {}\n',
      "tests/a.tftest.hcl": hcl`
        override_resource {
          target = module.m.a_b.«c»
        }
        run "root" {
          assert {
            condition = a_b.c.id != ""
          }
        }
        run "child" {
          module {
            source = "./m"
          }
          assert {
            condition = a_b.«c».id != ""
          }
        }`,
    });
  });

  it("work beside half-typed code", () => {
    expectReferences({
      "main.tf": 'locals {\n  «a» = 1\n}\noutput "b" {\n  value = local.«a» +\n}\n',
    });
  });
});

describe("the cursor", () => {
  const declared = 'resource "a_b" "c" {}\n';
  const read = "locals {\n  id = a_b.c.tags.name\n}\n";

  it.each([
    declared.replace("resource", "res‸ource") + read,
    declared.replace("a_b", "a_‸b") + read,
    declared.replace('"c"', '‸"c"') + read,
    declared + read.replace("name", "na‸me"),
  ])("finds the references from %j", (text) => {
    const { project, file, offset } = cursorIn({ "main.tf": text });

    expect(referencesAt(project, file, offset).map(({ name }) => name.text)).toEqual(["c", "c"]);
  });

  it("on an attribute leads to what it is read from", () => {
    expect(definitionsIn({ "main.tf": declared + read.replace("tags", "ta‸gs") })).toEqual([
      "main.tf: c",
    ]);
  });
});

describe("a definition", () => {
  const installed = {
    ".terraform/modules/modules.json": JSON.stringify({
      Modules: [{ Key: "app.vpc", Source: "a/vpc/aws", Dir: ".terraform/modules/app.vpc" }],
    }),
    ".terraform/modules/app.vpc/main.tf": 'variable "«cidr»" {}\n',
    "main.tf": 'module "app" {\n  source = "./app"\n}\n',
    "app/main.tf": 'module "vpc" {\n  source = "a/vpc/aws"\n  «cidr» = 1\n}\n',
  };

  it("lies in a module that a caller has installed", () => {
    expectReferences(installed);
  });

  it("of a source is the module's main file", () => {
    const app = installed["app/main.tf"].replace("a/vpc", "a/‸vpc");

    expect(definitionsIn({ ...installed, "app/main.tf": app })).toEqual([
      ".terraform/modules/app.vpc/main.tf: ",
    ]);
  });

  it("is found from the prefix too, with each override", () => {
    const files = {
      "main.tf": 'variable "a" {}\nlocals {\n  b = v‸ar.a\n}\n',
      "a_override.tf": 'variable "a" {}\n',
    };

    expect(definitionsIn(files)).toEqual(["a_override.tf: a", "main.tf: a"]);
  });

  it("of each is its for_each", () => {
    const main = 'resource "a_b" "c" {\n  for_each = {}\n  a = ‸each.key\n}\n';

    expect(definitionsIn({ "main.tf": main })).toEqual(["main.tf: for_each"]);
  });

  it("is missing for what is not declared, or not installed", () => {
    const call = 'module "m" {\n  source = "a/b/c"\n  ‸size = 1\n}\n';

    expect(definitionsIn({ "main.tf": "locals {\n  a = var.‸b\n}\n" })).toEqual([]);
    expect(definitionsIn({ "main.tf": call })).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { valueOf } from "../../server/src/analysis/values";
import { ModuleInstance } from "../../server/src/evaluation/module-instance";
import { unitsIn } from "../../server/src/modules/units";
import { showValue } from "../../server/src/values/show";
import { typeOf } from "../../server/src/values/type";
import { local, resource } from "../support/fixtures";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { unmarked } from "../support/rule-tester";

const DECLARATIONS = `
variable "unset" {}
variable "typed" { type = object({ a = string }) }
variable "secrets" {
  default   = ["hunter2"]
  sensitive = true
}
locals {
  list   = ["a", "b"]
  map    = { a = 1 }
  broken = local.map.b
}
`;

/** Evaluates the first declaration, and asserts that its errors are at the places marked «like this». */
function evaluated(marked: string) {
  const files = unmarked({ "main.tf": marked, "rest.tf": DECLARATIONS, "a.tpl": "${x.y}" });
  const { project } = memoryWorkspace(files);
  const module = project.module(ROOT);
  const [unit] = unitsIn(module);
  if (unit === undefined) throw new Error("Nothing is declared.");
  const { value, errors } = valueOf(new ModuleInstance(project, module), unit);
  const withMarks = errors.reduceRight(
    (text, { span: { start, end } }) =>
      `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`,
    unit.file.text,
  );
  expect(withMarks).toBe(marked);
  return { value, errors };
}

const errorsOf = (expression: string) => evaluated(`output "x" { value = ${expression} }`).errors;

describe("an expression", () => {
  test.each([
    ['1 + «"a"»', { kind: "wrong-type", expected: "number", found: "string" }],
    ["«local.list» ? 1 : 2", { kind: "wrong-type", expected: "bool", found: "tuple" }],
    ["true && «1»", { kind: "wrong-type", expected: "bool", found: "number" }],
    ['"a${«local.map»}"', { kind: "wrong-type", expected: "string", found: "object" }],
    ["[for x in «1» : x]", { kind: "wrong-type", found: "number" }],
    ["upper(«[]»)", { kind: "wrong-type", expected: "string", functionName: "upper" }],
    ["max(1, «[[]]»...)", { kind: "wrong-type", functionName: "max" }],
    ["-«null»", { kind: "null" }],
    ["{ «(null)» = 1 }", { kind: "null" }],
    ["[for x in «null» : x]", { kind: "null" }],
    ['split(",", «null»)', { kind: "null", functionName: "split" }],
    ["local.list[0]«.id»", { kind: "not-indexable", found: "string" }],
    ["toset(local.list)«[0]»", { kind: "not-indexable", found: "set" }],
    ["upper(local.map«.b».c)", { kind: "missing-key", given: "b", functionName: undefined }],
    ["var.typed«.b»", { kind: "missing-key", given: "b" }],
    ["[local.map][*]«.b»", { kind: "missing-key", given: "b" }],
    ["true && local.map«.b»", { kind: "missing-key", given: "b" }],
    ['«lookup(local.map, "b")»', { kind: "missing-key", given: "b", functionName: "lookup" }],
    ["local.list«.id»", { kind: "attribute-of-list", given: "id" }],
    ["local.list«[2]»", { kind: "index-out-of-range", given: "2", length: 2 }],
    ["local.list[local.list«[2]»]", { kind: "index-out-of-range", given: "2" }],
    ['{ for x in [1, 2] : «"k"» => x }', { kind: "duplicate-key", given: "k" }],
    ["«var.unset ? 1 : []»", { kind: "inconsistent-branches", types: ["number", "tuple"] }],
    ["«true ? 1 : []»", { kind: "inconsistent-branches" }],
    ["«coalesce(1, [])»", { kind: "mixed-types", functionName: "coalesce" }],
    ['«upper("a", "b")»', { kind: "argument-count", functionName: "upper" }],
    ["«element([], 0)»", { kind: "bad-argument", needs: "a list that is not empty" }],
    ['substr("a", «0.5», 1)', { kind: "bad-argument", needs: "a whole number" }],
    ['«cidrsubnet("10.0.0.0/16", 2, 4)»', { kind: "bad-argument", functionName: "cidrsubnet" }],
    ["«try(local.map.b, local.list[2])»", { kind: "no-alternative" }],
    ['«file("absent")»', { kind: "missing-file", given: "absent" }],
    [
      '«templatefile("a.tpl", { x = {} })»',
      { kind: "in-template", cause: { kind: "missing-key" } },
    ],
  ])("%s fails", (expression, error) => {
    expect(errorsOf(expression)).toMatchObject([error]);
  });

  test.each([
    "try(local.map.b, 1)",
    "can(local.map.b)",
    "true ? 1 : local.map.b",
    "var.unset ? 1 : local.map.b",
    "false && local.map.b",
    '"%{if false}${local.map.b}%{endif}"',
    "[for x in [] : local.map.b]",
    "local.broken.c",
    "var.unset.a[0]",
    "1 / 0",
    "provider::aws::arn_parse(1)",
  ])("%s has no error of its own that is sure", (expression) => {
    expect(errorsOf(expression)).toEqual([]);
  });

  test("has an error for each part of a literal", () => {
    expect(errorsOf("{ a = -«null», b = [1, local.map«.b»] }")).toHaveLength(2);
  });

  test.each([
    "local.map«[var.secrets[0]]»",
    "[for s in var.secrets : local.map«[s]»]",
    "«file(var.secrets[0])»",
  ])("%s gives no secret away", (expression) => {
    expect(JSON.stringify(errorsOf(expression))).not.toContain("hunter2");
  });
});

describe("a declaration", () => {
  test("has the errors of all its instances and nested blocks, each once", () => {
    const { errors } = evaluated(`resource "aws_instance" "a" {
      count = 4
      ami   = local.list«[count.index]»
      dynamic "ebs_block_device" {
        for_each = local.map
        content {
          device_name = ebs_block_device.value«.name»
        }
      }
    }`);
    expect(errors).toMatchObject([{ given: "2" }, { kind: "not-indexable" }]);
    expect(structuredClone(errors)).toEqual(errors);
  });

  test("has none on 0.11", () => {
    evaluated(`output "x" { value = "\${a_b.c.id}" }
      resource "a_b" "c" { count = 1 }
      terraform { required_version = "0.11.14" }`);
  });

  test("has none where it has no instance", () => {
    evaluated('resource "aws_instance" "a" {\n count = 0\n ami = local.map.b\n}');
  });

  test.each([
    ["locals { x = local.list }", '["a", "b"]'],
    ['variable "x" { default = 1 }', "1"],
    ['output "x" {\n type = map(string)\n value = local.map\n}', '{ a = "1" }'],
    ['data "aws_ami" "x" { count = 1 }', "[(known after apply)]"],
    ["locals { x = -«null» }", "(unknown)"],
  ])("%s has its value", (source, shown) => {
    expect(showValue(evaluated(source).value)).toBe(shown);
  });
});

describe("a reference to an attribute", () => {
  function read(expression: string) {
    const source = local(expression) + resource("aws_instance.i") + resource("acme_thing.t");
    const { project } = memoryWorkspace({ "main.tf": source });
    const owner = new ModuleInstance(project, project.module(ROOT));
    const [unit] = unitsIn(owner.module);
    if (unit === undefined) throw new Error("Nothing is declared.");
    return valueOf(owner, unit);
  }

  test.each([
    ["aws_instance.i.id", "string"],
    ["aws_instance.i.vpc_security_group_ids", "set"],
    ["aws_instance.i.root_block_device[0].volume_size", "number"],
    ["acme_thing.t.id", "unsure"],
  ])("%s has the type %s", (expression, kind) => {
    expect(typeOf(read(expression).value).kind).toBe(kind);
  });

  test.each([
    ["aws_instance.i.vpc_security_group_ids[0]", "not-indexable"],
    ["aws_instance.i.root_block_device[0].size", "missing-key"],
    ["upper(aws_instance.i.tags)", "wrong-type"],
  ])("%s fails", (expression, kind) => {
    expect(read(expression).errors).toMatchObject([{ kind }]);
  });
});

import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAX_CALLS_EXAMINED } from "../../../server/src/analysis/scenarios";
import { unknownFunction } from "../../../server/src/rules/schema/unknown-function";
import { local, marked, moduleCall, resource, variable } from "../../support/fixtures";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";
import { findingsIn, testerFor } from "../../support/rule-tester";

const check = testerFor("meta/not-checked");
const generate = (contents: string, path = "more.tf") =>
  `generate "g" {\n  path = "${path}"\n  contents = <<EOF\n${contents}\nEOF\n}\n`;
const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const PROVIDER = 'provider "aws" {\n  region = "${local.region}"\n}';

describe("a name that the folder lacks", () => {
  const verdictWith = (files: Files) =>
    findingsIn(memoryWorkspace({ "live/main.tf": local("var.absent"), ...files })).map(
      ({ rule }) => rule.id,
    );
  const unit = (text: string) => ({ "live/terragrunt.hcl": text });

  describe.each([
    '"../../live"',
    'get_env("CI") == "" ? "../..//live" : "git::https://example.com/a.git//live"',
    '"${get_env("CODE")}/live"',
  ])("with a unit elsewhere whose source is %s", (source) => {
    const running = (text: string) => ({
      "envs/dev/terragrunt.hcl": `terraform {\n  source = ${source}\n}\n${text}`,
    });

    it("counts what the unit generates, and its folder's own files", () => {
      expect(verdictWith(running(generate('variable "absent" {}')))).toEqual([]);
      expect(verdictWith({ ...running(""), "envs/dev/a.tf": 'variable "absent" {}' })).toEqual([]);
      expect(verdictWith(running(generate(PROVIDER)))).toEqual(["undeclared/variable"]);
    });

    it("is a note where what it generates is not written out", () => {
      const copied = 'generate "a" {\n  path = "a.tf"\n  contents = file("b.tf")\n}\n';
      expect(verdictWith(running(copied))).toEqual(["meta/not-checked"]);
    });
  });

  it.each([
    ["generates nothing", unit("inputs = {}")],
    ["generates a provider", unit(generate(PROVIDER))],
    ["generates another name", unit(generate('variable "other" {}'))],
    ["generates what is no code", unit(generate("${local.anything}", "notes.txt"))],
    [
      "has that generation disabled",
      unit(generate('variable "absent" {}').replace("path", "disable = true\n  path")),
    ],
    ["includes a provider", { ...unit(INCLUDE), "root.hcl": generate(PROVIDER) }],
    ["runs a linter", unit('terraform {\n  before_hook "a" {\n  execute = ["tflint"]\n}\n}')],
    ["is a template of a backend", { "live/backend.tf.j2": 'terraform { backend "{{ a }}" {} }' }],
    ["is a plain Terramate stack", { "live/stack.tm.hcl": "stack {}" }],
  ])("is an error beside a file that %s", (_, files) => {
    expect(verdictWith(files)).toEqual(["undeclared/variable"]);
  });

  it.each([
    ["the unit", unit(generate('variable "absent" {\n  default = "${local.a}"\n}'))],
    ["its include", { ...unit(INCLUDE), "root.hcl": generate('variable "absent" {}') }],
    ["a map", unit('generate = { g = { path = "a.tf", contents = "variable \\"absent\\" {}" } }')],
  ])("is declared where %s generates it", (_, files) => {
    expect(verdictWith(files)).toEqual([]);
  });

  it.each([
    ["contents from a file", unit('generate "g" {\n  contents = file("a")\n}')],
    ["a name that is put together", unit(generate('variable "${local.name}" {}'))],
    ["code that is put together", unit(generate("${local.code}"))],
    ["an include that is not there", unit(INCLUDE)],
    ["a hook of its own", unit('terraform {\n  before_hook "a" {\n  execute = ["./make"]\n}\n}')],
    ["a source of its own", unit('terraform {\n  source = "../module"\n}')],
    ["a template of variables", { "live/v.tf.j2": 'variable "{{ name }}" {}' }],
    ["Terramate code", { "live/stack.tm.hcl": "stack {}", "a.tm.hcl": 'generate_hcl "a.tf" {}' }],
    ["a parent that only declares", { "config.tf": variable("absent", "1") }],
  ])("is noted as not checked beside %s", (_, files) => {
    expect(verdictWith(files)).toEqual(["meta/not-checked"]);
  });

  it("is noted in a folder of templates, unless that is a module", () => {
    check({ "pipeline-templates/a.tf": local("«var.a»") });
    check({ "launch-templates/a.tf": local("var.a") + variable("b", "1") });
  });

  it("is noted once for a folder of parts, with the names", () => {
    const [note] = check({ "mixins/labels.tf": local("[«var.a», var.b]") });
    expect(note.severity).toBe("info");
    expect(note.message).toMatch(/^This folder does not declare var.a and var.b\. /);
  });
});

it.each([
  ["has no files", { "child/README.md": "" }, "a folder with no Terraform files"],
  ["does not parse", { "child/main.tf": "variable {" }, "does not parse"],
])("notes a call whose module %s", (_, files, cause) => {
  const [note] = check({ "main.tf": marked(moduleCall("a", "./child")), ...files });
  expect(note.message).toContain(cause);
});

it("notes what an override changes, and a block of 0.11 that lacks a label", () => {
  const thing = resource("acme_thing.a");
  check({ "main.tf": marked(thing), "override.tf": thing });
  check('«resource» "acme_thing" {\n}\n', { settings: { versions: { terraform: "0.11.14" } } });
});

it("notes a module that is called in more ways than are examined", () => {
  const calledBy = (count: number, child: string) => ({
    "main.tf": moduleCall("a", "./child", `count = ${count}`),
    "child/main.tf": child,
  });
  check(calledBy(MAX_CALLS_EXAMINED, variable("v", "1")));
  check(calledBy(MAX_CALLS_EXAMINED + 1, marked(variable("v", "1"))));
});

it("fails a check in which a rule crashed", () => {
  const crash = vi.spyOn(unknownFunction, "onDeclaration").mockImplementation(() => {
    throw new Error("out of luck");
  });
  onTestFinished(() => crash.mockRestore());
  const logError = vi.fn();
  const findings = memoryWorkspace({ "main.tf": local("1") }, { host: { logError } }).check(ROOT);
  expect(findings).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/schema.unknown-function.*out of luck/) },
  ]);
  expect(logError).toHaveBeenCalledOnce();
});

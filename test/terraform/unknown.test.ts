import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { applyFixes } from "../support/fix-cases";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";
import { lacks } from "../support/programs";
import { diagnosticsIn, terraformProject, type TerraformProject } from "../support/terraform";

const SOURCES = `
variable "on" { type = bool }
variable "text" { type = string }
variable "list" { type = list(string) }
variable "map" { type = map(string) }

resource "terraform_data" "text" { input = "a" }
resource "terraform_data" "relay" { input = local.text }
resource "terraform_data" "empty" {}
resource "terraform_data" "many" { count = 2 }
resource "terraform_data" "all" {
  input = {
    number  = 1
    list    = tolist(["a"])
    map     = tomap({ a = "a" })
    object  = { a = "a", b = "b" }
    tuple   = ["a", 1]
    objects = tolist([{ a = "a" }])
  }
}

locals {
  text    = terraform_data.text.output
  number  = terraform_data.all.output.number
  list    = terraform_data.all.output.list
  map     = terraform_data.all.output.map
  object  = terraform_data.all.output.object
  tuple   = terraform_data.all.output.tuple
  objects = terraform_data.all.output.objects
}
`;
const INPUTS = [
  ["on=false", "text=", "list=[]", "map={}"],
  ["on=true", "text=text", 'list=["a"]', 'map={a="a"}'],
];

const forms = readFileSync(join(import.meta.dirname, "unknown-forms.txt"), "utf8")
  .split(/\r?\n/)
  .filter((line) => /^[^#]/.test(line))
  .map((line, index) => ({
    file: `form_${index}.tf`,
    mark: line[0],
    code: line.replace(/^[?<] /, ""),
  }));
const files: Files = {
  "main.tf": SOURCES,
  ...Object.fromEntries(
    forms.map(({ file, code }) => [
      file,
      `resource "terraform_data" "${basename(file, ".tf")}" {\n  ${code}\n}\n`,
    ]),
  ),
};

interface State {
  readonly resources: { name: string; instances: { attributes: { id: string } }[] }[];
}

async function refusedFiles(project: TerraformProject, inputs: string[]): Promise<Set<unknown>> {
  const { stdout } = await project.run("plan", "-json", ...inputs.map((each) => `-var=${each}`));
  const errors = diagnosticsIn(stdout);
  expect(
    errors.filter(({ detail }) => !detail.includes("cannot be determined until apply")),
  ).toEqual([]);
  return new Set(errors.map(({ range }) => range?.filename));
}

describe.skipIf(lacks("micromamba", "install Terraform"))("a count or for_each that waits", () => {
  it.each(["1.5.7", "1.15.5"])("is reported where Terraform %s refuses it", async (terraform) => {
    const project = terraformProject({ terraform, files });
    await project.init();
    const runs: Set<unknown>[] = [];
    for (const inputs of INPUTS) runs.push(await refusedFiles(project, inputs));

    const places = memoryWorkspace(files, { settings: { versions: { terraform } } })
      .check(ROOT)
      .filter(({ rule }) => rule.id === "unknown/waits-for-apply")
      .flatMap((finding) => [finding, ...(finding.related ?? [])]);
    const reported = new Set(places.map(({ file }) => basename(file.path)));

    const disagreements = forms.flatMap(({ file, code, mark }) => {
      const isRefused = runs.every((refused) => refused.has(file));
      if (reported.has(file)) return isRefused ? [] : `false alarm: ${code}`;
      const mayBeMissed = mark === "?" || (mark === "<" && terraform === "1.5.7");
      return isRefused && !mayBeMissed ? `missed: ${code}` : [];
    });
    expect(disagreements).toEqual([]);
  });

  it("is fixed so that the plan refuses until the instances are moved", async () => {
    const text = readFileSync(
      join(import.meta.dirname, "../fixes/unknown/waits-for-apply/values-of-map.tf"),
      "utf8",
    );
    const project = terraformProject({ terraform: "1.15.5", files: { "main.tf": text } });
    await project.apply("-target=terraform_data.queue");
    await project.apply();
    const { fixed } = applyFixes({ text, before: undefined });
    project.write({ "main.tf": fixed });

    await expect(project.plan()).rejects.toThrow("Instance cannot be destroyed");

    const state = JSON.parse(project.read("terraform.tfstate")) as State;
    const id = state.resources.find(({ name }) => name === "queue")!.instances[0].attributes.id;
    for (const [, from, to] of fixed.matchAll(/state mv '(.*)' '(.*)'/g)) {
      await project.run("state", "mv", from.replace("<the value of queue>", id), to);
    }
    expect(await project.plan()).toEqual({});
  });
});

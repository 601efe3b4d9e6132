import { expect, it } from "vitest";
import { groupOmissions } from "../../server/src/features/omissions";
import { omissionsIn } from "../../server/src/features/unchecked";
import { findModuleFolders } from "../../server/src/modules/call-graph";
import { moduleCall, pinnedProvider, resource, variable } from "../support/fixtures";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { filesOf, type Source } from "../support/rule-tester";
import { lockFile } from "../support/schema-json";

function unchecked(source: Source): string[] {
  const workspace = memoryWorkspace(filesOf(source));
  const folders = findModuleFolders(workspace.files, ROOT);
  return groupOmissions(folders.flatMap((folder) => omissionsIn(workspace, folder))).map(
    ({ kind, names, step = "no step" }) => `${kind}: ${names.join(", ")} (${step})`,
  );
}

const requiring = (name: string, source: string) =>
  `terraform {\nrequired_providers {\n${name} = { source = "${source}" }\n}\n}\n`;
const PET = resource("random_pet.p");
const locked = (version: string) => ({
  "main.tf": PET,
  ".terraform.lock.hcl": lockFile("registry.terraform.io/hashicorp/random", version),
});
const LEGACY = 'terraform {\nrequired_version = "~> 0.11.0"\n}\n';
const installed = (Key: string) => ({
  "root/.terraform/modules/modules.json": JSON.stringify({
    Modules: [{ Key, Source: "a/b/c", Dir: ".terraform/modules/far" }],
  }),
  "root/main.tf": moduleCall("near", "../near", "count = 0"),
  "near/main.tf": moduleCall("far", "a/b/c"),
});

it.each<[string, Source, string[]]>([
  ["a provider that we ship", PET + resource("terraform_data.d"), []],
  ["a type that its provider lacks", resource("random_pett.p"), []],
  [
    "a provider with no schema, once",
    requiring("acme", "example/acme") + resource("acme_a.a") + resource("acme_b.b"),
    ["no-schema: example/acme (read-schemas)"],
  ],
  [
    "someone else's provider of a name that we know",
    requiring("random", "example/random") + PET,
    ["no-schema: example/random (read-schemas)"],
  ],
  [
    "a major version with no schema",
    pinnedProvider("aws", "99.1.0") + resource("aws_vpc.v"),
    ["no-schema: aws 99.1.0 (read-schemas)"],
  ],
  ["a later release", locked("3.99.0"), ["newer-provider: random 3.99.0 (read-schemas)"]],
  ["an earlier release", locked("3.4.0"), []],
  [
    "each source that is not installed, the commonest first",
    {
      "a/main.tf": moduleCall("m", "x/y/z") + moduleCall("n", "a/b/c"),
      "b/main.tf": moduleCall("other", "x/y/z"),
    },
    ["not-installed: x/y/z, a/b/c (init)"],
  ],
  ["a module that its root has installed", installed("near.far"), []],
  ["one installed for another call", installed("far"), ["not-installed: a/b/c (init)"]],
  [
    "a source without its credentials",
    moduleCall("m", "git::https://me:to/ken@example.com/m.git//a?sshkey=se@cret"),
    ["not-installed: example.com/m.git//a (init)"],
  ],
  [
    "a source that is not known",
    'variable "s" {}\nmodule "m" {\nsource = var.s\n}\n',
    ["unknown-source: module.m (no step)"],
  ],
  [
    "a local source that is worked out",
    { "main.tf": `${variable("s", '"./m"')}module "m" {\nsource = var.s\n}\n`, "m/main.tf": PET },
    [],
  ],
  [
    "0.11, for which no step would help",
    LEGACY + resource("acme_a.a") + moduleCall("m", "a/b/c"),
    ["no-schema: acme (no step)", "unknown-source: a/b/c (no step)"],
  ],
  [
    "nothing in a file that the team ignores",
    { "main.tf": PET, "x.tf": resource("acme_a.a"), ".faultline.yaml": "ignore: [x.tf]\n" },
    [],
  ],
])("%s", (_, source, expected) => {
  expect(unchecked(source)).toEqual(expected);
});

it("names a block with more candidate inputs than are tried, which gets no finding", () => {
  const names = "a b c d e f g h i j".split(" ");
  const source =
    pinnedProvider("azurerm", "~> 4.0") +
    names.map((name) => variable(name, "false", "type = bool")).join("") +
    resource(
      "azurerm_public_ip.p",
      `allocation_method = ${names.map((name) => `var.${name}`).join(" && ")} ? "x" : "Static"`,
    );
  expect(unchecked(source)).toEqual(["sampled-inputs: azurerm_public_ip.p (no step)"]);
  const rules = memoryWorkspace(filesOf(source))
    .check(ROOT)
    .map(({ rule }) => rule.id);
  expect(rules).not.toContain("meta/partly-checked");
});

it("names a block whose candidate inputs take too many steps", () => {
  const names = "a b c d e f g".split(" ");
  const tests = ['file("large.txt") != ""', ...names.map((name) => `var.${name}`)];
  const main =
    pinnedProvider("azurerm", "~> 4.0") +
    names.map((name) => variable(name, "false", "type = bool")).join("") +
    resource("azurerm_public_ip.p", `allocation_method = ${tests.join(" && ")} ? "x" : "Static"`);
  expect(unchecked({ "main.tf": main, "large.txt": "a" })).toEqual([]);
  expect(unchecked({ "main.tf": main, "large.txt": "a".repeat(2_000_000) })).toEqual([
    "sampled-inputs: azurerm_public_ip.p (no step)",
  ]);
});

import { execFileSync } from "node:child_process";
import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { faultline, scratchFolder } from "../support/command-line";
import { local, ONE_RECORD_SET, resource } from "../support/fixtures";

const RECORDS = resource(
  "azurerm_dns_a_record.a",
  "count = local.members",
  ONE_RECORD_SET,
  'records = ["10.0.0.${count.index}"]',
);
const root = (members: number) =>
  `locals {\n  members = ${members}\n}\noutput "o" {\n  value = azurerm_dns_a_record.a[0].fqdn\n}\n`;

function estate(prodMembers: number) {
  const files = {
    "shared/dns.tf": RECORDS,
    "dev/main.tf": root(3),
    "prod/main.tf": root(prodMembers),
  };
  const folder = scratchFolder(files);
  symlinkSync("../shared/dns.tf", join(folder, "dev/dns.tf"));
  symlinkSync("../shared/dns.tf", join(folder, "prod/records.tf"));
  const now = () =>
    Object.fromEntries(
      Object.keys(files).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );
  return { folder, files, now };
}

describe("a file that links share", () => {
  it.each([".", "dev"])("is fixed together with every module that has it, from %s", (path) => {
    const { folder, now } = estate(3);
    expect(faultline(folder, "fix", "--unsafe", path).stdout).toContain("Applied 1 fix.");
    expect(now()["prod/main.tf"]).toContain("azurerm_dns_a_record.a_set.fqdn");
    expect(now()["shared/dns.tf"].match(/^moved/gm)).toHaveLength(1);
    expect(lstatSync(join(folder, "prod/records.tf")).isSymbolicLink()).toBe(true);
    expect(faultline(folder, "check").exitCode).toBe(0);
  });

  it("is left, with the reason, where one of them has no such fix", () => {
    const { folder, files, now } = estate(1);
    const { stdout, exitCode } = faultline(folder, "fix", "--unsafe");
    expect(stdout).toContain(
      "A link would take it to prod/records.tf too, where it does not hold.",
    );
    expect([exitCode, now()]).toEqual([1, files]);
  });

  it("is left where a fix would raise the version that others require", () => {
    const versions = 'terraform {\n  required_version = ">= 1.0"\n}\n';
    const folder = scratchFolder({
      "dev/main.tf": root(3) + RECORDS,
      "dev/versions.tf": versions,
      "old/a.tf": "",
    });
    symlinkSync("../dev/versions.tf", join(folder, "old/versions.tf"));
    expect(faultline(folder, "fix", "--unsafe").stdout).toContain("to old/versions.tf too");
    expect(readFileSync(join(folder, "dev/versions.tf"), "utf8")).toBe(versions);
  });
});

it("check names the folders with modules that its search passes over", () => {
  const elsewhere = scratchFolder({ "main.tf": "" });
  const folder = scratchFolder({
    "a/main.tf": "",
    ".infra/main.tf": "",
    ".terraform/modules/a/main.tf": "",
  });
  symlinkSync(elsewhere, join(folder, "outside"));
  symlinkSync("a", join(folder, "inside"));
  expect(faultline(folder, "check").stderr.split("\n")).toEqual([
    expect.stringMatching(/^Not searched: .infra, /),
    expect.stringMatching(/^Not searched: outside, /),
    "",
  ]);
});

describe("a module that has the original of a link", () => {
  const TERRAGRUNT = 'generate "g" {\n  path = "g.tf"\n  contents = "variable \\"made\\" {}"\n}\n';

  it.each([
    [
      "has generated names",
      "prod",
      { "prod/terragrunt.hcl": TERRAGRUNT, "prod/a.tf": local("var.made") },
    ],
    ["has a typo", "prod", { "prod/a.tf": local("var.typo") }],
    ["is hidden", ".prod", {}],
  ])("is fixed along with it, though it %s and no repository holds the two", (_, prod, others) => {
    const files = {
      [`${prod}/dns.tf`]: RECORDS,
      [`${prod}/main.tf`]: root(3),
      "dev/main.tf": root(3),
    };
    const folder = scratchFolder({ ...files, ...others });
    symlinkSync(`../${prod}/dns.tf`, join(folder, "dev/dns.tf"));
    faultline(join(folder, "dev"), "fix", "--unsafe");
    expect(readFileSync(join(folder, prod, "main.tf"), "utf8")).toContain("a_set.fqdn");
  });

  it("still has an error for a name that its other files lack", () => {
    const folder = scratchFolder({
      "dev/main.tf": local("var.typo"),
      "dev/versions.tf": "",
      "prod/a.tf": "",
    });
    symlinkSync("../dev/versions.tf", join(folder, "prod/versions.tf"));
    expect(faultline(folder, "check").stdout).toContain("error undeclared/variable");
  });
});

it("a patch names the target of a link, so that git applies it", () => {
  const { folder, now } = estate(3);
  execFileSync("git", ["apply"], {
    cwd: folder,
    input: faultline(folder, "fix", "--unsafe", "--diff").stdout,
  });
  expect(now()["shared/dns.tf"]).toContain("moved {");
});

it("gives the values beside shared variables to the roots that link to those", () => {
  const folder = scratchFolder({
    "stages/variables.tf": 'variable "size" {\n  default = 0\n}\n',
    "stages/prod/prod.tfvars": "size = 2\n",
    "app/main.tf": local('["a"][var.size]'),
  });
  symlinkSync("../stages/variables.tf", join(folder, "app/variables.tf"));
  expect(faultline(folder, "check").stdout).toContain("has no index 2");
});

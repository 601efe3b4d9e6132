import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { faultline, scratchFolder } from "../support/command-line";
import { commitAll } from "../support/git";

const FILES = {
  "app/main.tf": 'variable "pin" {\n  type      = number\n  sensitive = true\n}\n',
  "app/tests/a.tftest.hcl": 'run "a" {\n  variables {\n    pin = "hunter"\n  }\n}\n',
  "envs/dev.tfvars": "pin = 1\n",
  "envs/prod.tfvars": 'pin = "hunter"\n',
};

function filesFoundBy(top: string, ...args: string[]): string[] {
  const { findings } = JSON.parse(faultline(top, "check", "--format", "json", ...args).stdout);
  return findings.map(({ file }: { file: string }) => file);
}

it("checks the variable files and tests of a module, or one by itself", () => {
  const top = scratchFolder(FILES);
  const { stdout } = faultline(top, "check", "app");
  expect(stdout).toMatch(/a\.tftest\.hcl:3:11.*prod\.tfvars:1:7.*2 errors in 1 module/s);
  expect(stdout).not.toContain("hunter");
  expect(filesFoundBy(top, "envs/prod.tfvars")).toEqual(["envs/prod.tfvars"]);
  expect(filesFoundBy(top, "--environment", "dev")).toEqual(["app/tests/a.tftest.hcl"]);
});

it("checks a file that a flag names, wherever it lies", () => {
  const elsewhere = join(scratchFolder({ "a.tfvars": "pim = 1\n" }), "a.tfvars");
  const found = filesFoundBy(scratchFolder(FILES), "--var-file", elsewhere, "app/main.tf");
  expect(found).toEqual([expect.stringMatching(/a\.tfvars$/)]);
});

it("says where it knows no root for a file", () => {
  const { stderr } = faultline(scratchFolder({ "a.tfvars": "a = 1\n" }), "check", "a.tfvars");
  expect(stderr).toMatch(/^No root is known to read a.tfvars/);
});

it("checks them when they or their module have changed", () => {
  const top = scratchFolder(FILES);
  commitAll(top);
  expect(filesFoundBy(top, "--changed", "app/tests/a.tftest.hcl")).toEqual([
    "app/tests/a.tftest.hcl",
  ]);
  expect(filesFoundBy(top, "--changed", "app/main.tf")).toHaveLength(2);
});

it("fixes and accepts their findings", () => {
  const top = scratchFolder({ ...FILES, "app/more.tf": 'variable "tags" {}\n' });
  const path = join(top, "envs/dev.tfvars");
  writeFileSync(path, "pin = 1\n\ntags {\n  a = 1\n}\n");
  faultline(top, "fix", "--unsafe");
  expect(readFileSync(path, "utf8")).toContain("tags = {");
  faultline(top, "baseline");
  expect(faultline(top, "check")).toMatchObject({
    exitCode: 0,
    stderr: expect.stringMatching(/^The baseline accepts 3 findings[^\n]*\n$/),
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { FIX_CASES } from "../support/fix-cases";
import { lacks } from "../support/programs";
import { terraformProject } from "../support/terraform";

const ERAS = [
  {
    pin: /"~> 0\.11/,
    terraform: "0.11.14",
    providers: { azurerm: "1.35.0", aws: "1.60.0", null: "2.1.2", template: "1.0.0" },
  },
  { pin: /"~> 0\.12/, terraform: "0.12.31", providers: { azurerm: "1.35.0" } },
  { pin: /"~> 1\.5\.0/, terraform: "1.5.7", providers: { azurerm: "4.74.0" } },
  { pin: /^/, terraform: "1.15.5", providers: { azurerm: "4.74.0", aws: "6.46.0", null: "3.3.0" } },
];

describe.skipIf(lacks("micromamba", "install Terraform"))("what each fix writes", () => {
  it.each(FIX_CASES)("passes validate and fmt: $name", async ({ fixedPath }) => {
    const text = readFileSync(fixedPath, "utf8");
    const { terraform, providers } = ERAS.find(({ pin }) => pin.test(text))!;
    const project = terraformProject({
      terraform,
      providers,
      files: { "main.tf": text },
      env: { AWS_DEFAULT_REGION: "eu-west-1" },
    });
    await project.init();

    const validation = await project.run("validate");
    expect(validation.exitCode, validation.output).toBe(0);
    expect(await project.run("fmt", "-check", "-diff")).toMatchObject({ exitCode: 0, stdout: "" });
  });
});

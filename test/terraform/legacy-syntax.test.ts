import { describe, expect, it } from "vitest";
import { lacks } from "../support/programs";
import { terraformProject } from "../support/terraform";
import { DECLARATIONS, FORMS, LEGACY_VALUES } from "../syntax/legacy-forms";

describe.skipIf(lacks("micromamba", "install Terraform"))("the real Terraform", () => {
  it.each(Object.entries(FORMS))("confirms the syntax of %s", async (dialects, forms) => {
    const legacy = terraformProject({ terraform: "0.11.14", files: { "vars.tf": DECLARATIONS } });
    const modern = terraformProject({ terraform: "1.15.5" });
    for (const form of forms) {
      for (const project of [legacy, modern]) project.write({ "main.tf": form });
      // 0.11's fmt does not look inside interpolations.
      const [old, current] = await Promise.all([legacy.run("validate"), modern.run("fmt")]);
      expect.soft(old.exitCode === 0, form).toBe(dialects === "legacy" || dialects === "both");
      expect.soft(current.exitCode === 0, form).toBe(dialects === "modern" || dialects === "both");
    }
  });

  it("confirms the values of 0.11", async () => {
    const outputs = LEGACY_VALUES.map(
      ([source], index) =>
        `locals {\n  v${index} = ${source}\n}\noutput "v${index}" { value = "=\${local.v${index}}" }\n`,
    );
    const files = { "main.tf": outputs.join("") };
    const project = terraformProject({ terraform: "0.11.14", files });
    await project.apply();
    const values = await project.json<Record<string, { value: string }>>("output", "-json");
    expect(LEGACY_VALUES.map((_, index) => values[`v${index}`]?.value)).toEqual(
      LEGACY_VALUES.map(([, text]) => `=${text}`),
    );
  });

  it("takes a byte order mark, as we do", async () => {
    const files = { "main.tf": "\uFEFFlocals {\n  a = 1\n}\n" };
    const { exitCode } = await terraformProject({ terraform: "1.15.5", files }).run("validate");
    expect(exitCode).toBe(0);
  });
});

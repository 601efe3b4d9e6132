// The panel's host with the real programs, for the versions and failures that the editor's tests leave out.
import { describe, expect, it } from "vitest";
import { PATIENCE, TestPanel } from "../client/plan/harness";
import { startClient } from "../lsp/client";
import { lacks, terraformProgram } from "../support/programs";

const PROGRAMS = [
  ["terraform", "0.12.31", "terraform"],
  ["terraform", "1.15.5", "terraform"],
  ["opentofu", "1.11.5", "tofu"],
] as const;

const MODULE = `variable "size" {}
variable "names" {
  type = list(string)
}

output "size" {
  value = "é😀\${tonumber(var.size)} \${join(",", var.names)}"
}
`;

describe.skipIf(lacks("micromamba", "install Terraform")).each(PROGRAMS)(
  "a plan in the panel with %s %s",
  (name, version, binary) => {
    async function openPanel(main: string) {
      const panel = new TestPanel(await startClient({ "main.tf": main }));
      await expect.poll(() => panel.page.preview.columns.length, PATIENCE).toBe(1);
      return { panel, program: terraformProgram(name, version) };
    }

    it("asks for missing variables, marks an error on its line, and then plans", async () => {
      const { panel, program } = await openPanel(MODULE.replaceAll("\n", "\r\n"));
      expect(await panel.plan(program)).toMatchObject({
        failure: {
          message: expect.stringContaining("No value is set for var.names and var.size."),
        },
      });

      const names = '["a", "$${b}"]';
      panel.editor.askForValue.mockResolvedValueOnce("many").mockResolvedValueOnce(names);
      await panel.send({ type: "remedy", id: "giveVariables" });
      const argument = panel.client.rangeOf("main.tf", "var.size");
      const start = version.startsWith("0.") ? { line: 6, character: 2 } : argument.start;
      expect(panel.marked).toMatchObject([
        {
          message: expect.stringMatching(/^Invalid function argument: /),
          place: { range: { start } },
        },
      ]);

      await panel.send({ type: "setVariable", column: 0, name: "size", text: "3" });
      expect(await panel.plan(program)).toMatchObject({
        label: expect.stringContaining(`${binary} plan in the workspace default`),
        review: { outputs: [{ name: "size", after: "é😀3 a,${b}" }] },
      });
      expect(panel.marked).toEqual([]);
    });

    it.each([
      'resource "null_resource" "a" {}',
      'module "child" {\n  source = "./child"\n}',
      'terraform {\n  backend "local" {}\n}',
    ])("asks for init with %j", async (main) => {
      const { panel, program } = await openPanel(`${main}\n`);

      expect(await panel.plan(program)).toMatchObject({
        failure: { message: `This module needs "${binary} init" before it can be planned.` },
      });
    });
  },
);

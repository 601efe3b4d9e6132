import { describe, expect, it } from "vitest";
import { isAvailable, type ToolVersion } from "../../server/src/knowledge/language/availability";
import { TOP_LEVEL_BLOCKS } from "../../server/src/knowledge/language/blocks";
import { allSignatures, signaturesIn } from "../../server/src/knowledge/language/functions";
import type { Slots } from "../../server/src/knowledge/language/slot";
import { lacks } from "../support/programs";
import { type Diagnostic, terraformProject } from "../support/terraform";

const VERSIONS: ToolVersion[] = [
  { tool: "Terraform", version: "0.13.7" },
  { tool: "Terraform", version: "1.5.7" },
  { tool: "Terraform", version: "1.15.5" },
  { tool: "OpenTofu", version: "1.9.1" },
  { tool: "OpenTofu", version: "1.11.5" },
];

/** Terraform passes any further name in these on to a provider, a provisioner, a backend or a module. */
const OPEN_BODIES = new Set([
  "resource",
  "data",
  "ephemeral",
  "action",
  "module",
  "provider",
  "provisioner",
  "connection",
  "cloud",
  "workspaces",
]);

async function diagnosticsOf({ tool, version }: ToolVersion, files: Record<string, string>) {
  const project = terraformProject(
    tool === "Terraform" ? { terraform: version, files } : { opentofu: version, files },
  );
  const { stdout } = await project.run("validate", "-json");
  return (JSON.parse(stdout) as { diagnostics: Diagnostic[] }).diagnostics;
}

/** For each name, code that writes it within its enclosing blocks, and whether we offer it. */
function samplesOf(
  slots: Slots,
  version: ToolVersion,
  parent = "",
): { path: string; code: string; isOffered: boolean }[] {
  return Object.entries(slots).flatMap(([name, slot]) => {
    const isOffered = isAvailable(slot.available, version);
    const header = [name, ...(slot.labels ?? []).map((label) => `"${label}"`)].join(" ");
    const own = { path: name, code: slot.fields ? `${header} {\n}` : `${name} = null`, isOffered };
    const inner = slot.fields && isOffered ? samplesOf(slot.fields, version, name) : [];
    return [
      ...(OPEN_BODIES.has(parent) ? [] : [own]),
      ...inner.map((each) => ({
        ...each,
        path: `${name}.${each.path}`,
        code: `${header} {\n${each.code}\n}`,
      })),
    ];
  });
}

describe.skipIf(lacks("micromamba", "install Terraform")).each(VERSIONS)(
  "$tool $version",
  (version) => {
    it("has the functions that we offer, and takes as many arguments as we show", async () => {
      const signatures = allSignatures();
      const outputs = signatures.map(({ name, parameters }) => {
        const args = parameters.map(() => "var.any").join(", ");
        return `output "${name}" { value = ${name}(${args}) }\n`;
      });
      const diagnostics = await diagnosticsOf(version, {
        "main.tf": outputs.join(""),
        "any.tf": 'variable "any" {}\n',
      });
      const refusedFor = (pattern: RegExp) =>
        diagnostics
          .filter(({ summary }) => pattern.test(summary))
          .map(({ range }) => signatures[range!.start.line - 1].name);

      const offered = signaturesIn(version).map(({ name }) => name);
      // From 0.15 these two remain, but only to say that they are gone.
      const absent = [
        ...refusedFor(/unknown function/),
        ...(version.version < "0.15" ? [] : ["list", "map"]),
      ];
      expect(offered).toEqual(
        signatures.map(({ name }) => name).filter((name) => !absent.includes(name)),
      );
      expect(refusedFor(/function arguments/)).toEqual([]);
    });

    it("takes the blocks and arguments that we offer, and no other of ours", async () => {
      const samples = samplesOf(TOP_LEVEL_BLOCKS, version);
      const files = Object.fromEntries(
        samples.map(({ path, code }) => [`${path}.tf`, `${code}\n`]),
      );
      const refusals = (await diagnosticsOf(version, files)).filter(({ summary }) =>
        /^Unsupported (argument|block type)/.test(summary),
      );

      const refused = new Set(refusals.map(({ range }) => range!.filename.replace(/\.tf$/, "")));
      expect([...refused].sort()).toEqual(
        samples
          .filter(({ isOffered }) => !isOffered)
          .map(({ path }) => path)
          .sort(),
      );
    });
  },
);

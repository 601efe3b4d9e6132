import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { faultsOf } from "../../../tools/corpus/editing/faults";
import { attempt, trialsIn } from "../../../tools/corpus/editing/trials";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";

/** Few names, so that each stands for several things at once. */
const NAMES = ["a", "id", "var"];
const name = fc.constantFrom(...NAMES);

const PLAIN_READS: readonly ((name: string) => string)[] = [
  (each) => `var.${each}`,
  (each) => `local.${each}`,
  (each) => `null_resource.${each}[1].triggers.id`,
  (each) => `join(",", null_resource.${each}.*.triggers.id)`,
  (each) => `module.a[0].${each}`,
  (each) => `join(",", [for id in module.a : id.${each}])`,
  (each) => `"var.${each}"`,
];

const WRAPPERS: readonly ((code: string, name: string) => string)[] = [
  (code) => `"🌍\${${code}}"`,
  (code) => `trimspace(<<-EOT\n  %{if true}\${${code}}%{endif}\n  EOT\n)`,
  (code, each) => `{ ${each} = ${code} }.${each}`,
  (code, each) => `[for local in [{ ${each} = ${code} }] : local.${each}][0]`,
];

const read = fc
  .tuple(
    fc.constantFrom(...PLAIN_READS),
    name,
    fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 2 }),
  )
  .map(([plain, each, wrappers]) => wrappers.reduce((code, wrap) => wrap(code, each), plain(each)));

function forEachName(write: (name: string) => string): string {
  return NAMES.map(write).join("");
}

function filesReading(reads: readonly string[], lineEnd: string): Files {
  const main = [
    forEachName((each) => `variable "${each}" {}\nlocals {\n  ${each} = "local-${each}"\n}\n`),
    forEachName(
      (each) =>
        `resource "null_resource" "${each}" {\n  count = length(["y", "x"])\n  triggers = { id = "${each}\${count.index}" }\n}\n`,
    ),
    `module "a" {\n  source = "./m"\n  count = 2\n${forEachName((each) => `  ${each} = "\${var.${each}}\${count.index}"\n`)}}\n`,
    ...reads.map((code, index) => `output "o${index}" {\n  value = ${code}\n}\n`),
  ];
  return {
    "main.tf": main.join("").replaceAll("\n", lineEnd),
    "terraform.tfvars": forEachName((each) => `${each} = "given-${each}"\n`),
    "m/main.tf": forEachName(
      (each) => `variable "${each}" {}\noutput "${each}" {\n  value = var.${each}\n}\n`,
    ),
  };
}

describe("every rename and conversion", () => {
  it("parses, leaves nothing dangling, and keeps the instant preview", () => {
    const reads = fc.array(read, { minLength: 4, maxLength: 6 });
    const property = fc.property(reads, fc.constantFrom("\n", "\r\n"), (codes, lineEnd) => {
      const workspace = memoryWorkspace(filesReading(codes, lineEnd));
      const trials = [ROOT, `${ROOT}/m`].flatMap((folder) => trialsIn(workspace, folder));
      const problems = trials
        .map((trial) => attempt(workspace, trial))
        .flatMap(({ refusal, faults }) => refusal ?? faults);

      expect(problems).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 4 });
  });

  it("would be caught if it missed a reference", () => {
    const workspace = memoryWorkspace(filesReading(["local.a"], "\n"));
    const [file] = workspace.project.module(ROOT).files;
    const changes = file ? [{ file, newText: file.text.replace('a = "local', 'b = "local') }] : [];

    expect(faultsOf(workspace, ROOT, { title: "", safe: true, changes }, (text) => text)).toContain(
      `${ROOT} gained: dangling local.a`,
    );
  });
});

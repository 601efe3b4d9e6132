import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { completionAt } from "../../../server/src/features/completion";
import { callAt } from "../../../server/src/features/signature-help";
import { REPOSITORY } from "../../support/command-line";
import { memoryWorkspace, ROOT } from "../../support/memory-host";
import { namesIn, offeredIn } from "./typing";

const PATH = `${ROOT}/main.tf`;
const CASES = join(REPOSITORY, "test/cases");
const FILES = readdirSync(CASES, { recursive: true, encoding: "utf8" })
  .filter((name) => /fixed[\\/]main\.tf$/.test(name))
  .sort()
  .map((name) => ({ name, text: readFileSync(join(CASES, name), "utf8") }));

/** The versions stay those of the finished file, as they would with a lock file. */
function workspaceFor(text: string) {
  const { project } = memoryWorkspace({ "main.tf": text });
  const judged = project.versions(ROOT);
  const providers = ["aws", "azurerm", "google"].map((name) => [
    name,
    judged.provider(name)?.version,
  ]);
  const versions = { terraform: judged.terraform.version, ...Object.fromEntries(providers) };
  return memoryWorkspace({ "main.tf": text }, { settings: { versions } });
}

describe("typing a real file", () => {
  it("offers each type, field and reference when it is next", () => {
    let count = 0;
    const missed = FILES.flatMap(({ name, text }) => {
      const workspace = workspaceFor(text);
      const names = namesIn(workspace, PATH);
      count += names.length;
      return names
        .filter(
          ({ offset, label }) => !offeredIn(workspace, PATH, text.slice(0, offset)).includes(label),
        )
        .map(({ label }) => `${name}: ${label}`);
    });
    expect(missed).toEqual([]);
    expect(count).toBeGreaterThan(500);
  });

  it("never throws, and replaces only what is around the cursor on its line", () => {
    const cut = fc.record({
      file: fc.constantFrom(...FILES),
      at: fc.nat(),
      gap: fc.nat(400),
      isWindows: fc.boolean(),
    });
    const workspace = memoryWorkspace({});
    const property = fc.property(cut, ({ file, at, gap, isWindows }) => {
      const whole = isWindows ? `\uFEFF${file.text.replaceAll("\n", "\r\n")}` : file.text;
      const offset = 1 + (at % whole.length);
      const text = whole.slice(0, offset) + (gap > 200 ? "" : whole.slice(offset + gap));
      workspace.setBuffer(PATH, text);
      callAt(workspace.files.read(PATH)!, workspace.project.module(ROOT).dialect, offset);
      const completion = completionAt(workspace, PATH, offset);
      if (!completion?.suggestions.length) return;
      const { start, end } = completion.span;
      expect([start <= offset, offset <= end]).toEqual([true, true]);
      expect(text.slice(start, end)).not.toContain("\n");
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

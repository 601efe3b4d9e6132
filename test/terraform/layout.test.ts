import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseFile } from "../../server/src/syntax/parse";
import { expressionsWithin } from "../../server/src/syntax/walk";
import { lacks } from "../support/programs";
import { terraformProject } from "../support/terraform";
import { validFile } from "../syntax/generators";
import { LAYOUTS, layOutAll, tidy, untidy } from "../syntax/layouts";

async function formatted(texts: readonly string[]): Promise<string[]> {
  const files = Object.fromEntries(texts.map((text, index) => [`${index}.tf`, text]));
  const project = terraformProject({ terraform: "1.15.5", files });
  expect(await project.run("fmt")).toMatchObject({ exitCode: 0 });
  return Object.keys(files).map((name) => project.read(name));
}

/** fmt drops the key of `a[true]`, and loses its indent at a heredoc's tag of several lines. */
function sparesFmt(text: string): boolean {
  return !expressionsWithin(parseFile(text, "modern").items).some((node) => {
    if (node.kind === "traversal") {
      return node.steps.some((step) => step.kind === "index" && step.key.kind === "keyword");
    }
    return (
      node.kind === "template" && node.heredoc && node.parts.some(({ kind }) => kind !== "text")
    );
  });
}

describe.skipIf(lacks("micromamba", "install Terraform"))("terraform fmt", () => {
  it("gives the layouts that layOut is held to", async () => {
    const layouts = Object.values(LAYOUTS);
    const texts = layouts.map((layout) => untidy(layout, ""));
    expect(await formatted(texts)).toEqual(layouts.map(tidy));
  });

  it("leaves nothing for layOut to change", async () => {
    const samples = fc.sample(validFile.filter(sparesFmt), { seed: 1, numRuns: 200 });
    for (const text of await formatted(samples)) expect(layOutAll(text)).toBe(text);
  });
});

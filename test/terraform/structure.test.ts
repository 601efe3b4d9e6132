import { expect, it } from "vitest";
import { moduleCall } from "../support/fixtures";
import type { Files } from "../support/memory-host";
import { lacks } from "../support/programs";
import { unmarked } from "../support/rule-tester";
import { STRUCTURE_CASES, type StructureCase } from "../support/structure-cases";
import { terraformProject } from "../support/terraform";

const NEWEST = { terraform: "1.15.5" };
/** These mean something else in a called module. */
const OF_A_ROOT = /^\s*«?(import|backend «?"|const)/m;

const cases = STRUCTURE_CASES.filter(
  ({ tag }) => !["not run", "1.17.0", "0.11.14"].includes(tag ?? ""),
);
const textOf = ({ files }: StructureCase) => Object.values(files).join("");
const nameOf = ({ rule, title }: StructureCase) => `${rule}: ${title}`;

/** The errors of the first step that fails. */
async function errorsIn(files: Files, versions: StructureCase["versions"]): Promise<string> {
  const project = terraformProject({ ...(versions ?? NEWEST), files });
  const needsInit = Object.values(files).some((text) => /^\s*(module|backend) /m.test(text));
  for (const step of needsInit ? ["init", "plan"] : ["plan"]) {
    const { exitCode, output } = await project.run(step);
    if (exitCode !== 0)
      return output
        .split(/^(?=Error: |Warning: )/m)
        .filter((part) => part.startsWith("Error: "))
        .join("");
  }
  return "";
}

/** Each is a module of one root. A refusal hides those of later steps, so the rest are run again without it. */
async function refusedAmong(batch: readonly StructureCase[]): Promise<StructureCase[]> {
  const files = batch.flatMap((each, index) =>
    Object.entries(unmarked(each.files)).map(([path, text]) => [`case${index}/${path}`, text]),
  );
  const root = batch.map((_, index) => moduleCall(`case${index}`, `./case${index}`)).join("");
  const errors = await errorsIn({ ...Object.fromEntries(files), "main.tf": root }, undefined);
  const refused = batch.filter((_, index) => new RegExp(`\\bcase${index}\\b`).test(errors));
  if (refused.length === 0) expect(errors).toBe("");
  return refused.length === 0
    ? []
    : [...refused, ...(await refusedAmong(batch.filter((each) => !refused.includes(each))))];
}

it.skipIf(lacks("micromamba", "install Terraform"))(
  "refuses the cases in which we mark something, and no other",
  async () => {
    const alone = cases.filter(
      (each) => each.versions !== undefined || OF_A_ROOT.test(textOf(each)),
    );
    const refused = await refusedAmong(cases.filter((each) => !alone.includes(each)));
    for (const each of alone)
      if ((await errorsIn(unmarked(each.files), each.versions)) !== "") refused.push(each);

    const marked = cases.filter((each) => textOf(each).includes("«") && each.tag !== "taken");
    expect(refused.map(nameOf).sort()).toEqual(marked.map(nameOf).sort());
  },
);

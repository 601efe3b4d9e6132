import { describe, expect, it } from "vitest";
import {
  ACCEPTED,
  filesWith,
  output,
  OUTPUTS,
  REFUSED,
  SECRETS,
} from "../rules/language/failing-expressions";
import { moduleCall } from "../support/fixtures";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";
import { lacks } from "../support/programs";
import { unmarked } from "../support/rule-tester";
import { type Diagnostic, diagnosticsIn, terraformProject } from "../support/terraform";

const TERRAFORM = "1.15.5";
const CASES = [
  ...Object.values(REFUSED).flatMap((cases) => cases.map(([code]) => code)),
  ...ACCEPTED,
];

/** By its message, the first command that we say fails. */
function ourVerdict(code: string): string {
  const findings = memoryWorkspace(unmarked(filesWith(code))).check(ROOT);
  const message = findings.find(({ severity }) => severity === "error")?.message;
  if (message === undefined) return "accepted";
  return message.includes("fails validation") ? "validate" : "plan";
}

function callsOf(indexes: readonly number[]): Files {
  return { "main.tf": indexes.map((index) => moduleCall(`c${index}`, `./c${index}`)).join("") };
}

function placesOf(diagnostics: readonly Diagnostic[]): Diagnostic["range"][] {
  return diagnostics.filter(({ severity }) => severity === "error").map(({ range }) => range);
}

function failingIn(diagnostics: readonly Diagnostic[]): number[] {
  return placesOf(diagnostics).map((range) => Number(/^c(\d+)/.exec(range?.filename ?? "")?.[1]));
}

describe.skipIf(lacks("micromamba", "install Terraform"))("failing expressions", () => {
  it("fail in the command that the message names, and their twins pass", async () => {
    const files = CASES.flatMap((code, index) =>
      Object.entries(unmarked(filesWith(code))).map(([name, text]) => [`c${index}/${name}`, text]),
    );
    const project = terraformProject({
      terraform: TERRAFORM,
      files: { ...(Object.fromEntries(files) as Files), ...callsOf([...CASES.keys()]) },
    });
    await project.init();
    const validated = await project.run("validate", "-json");
    const invalid = failingIn(
      (JSON.parse(validated.stdout) as { diagnostics: Diagnostic[] }).diagnostics,
    );
    project.write(callsOf([...CASES.keys()].filter((index) => !invalid.includes(index))));
    const unplanned = failingIn(diagnosticsIn((await project.run("plan", "-json")).stdout));

    const verdictOn = (index: number): string => {
      if (invalid.includes(index)) return "validate";
      return unplanned.includes(index) ? "plan" : "accepted";
    };
    // A plan validates first, so it fails wherever validation does.
    const disagreements = CASES.flatMap((code, index) => {
      const [ours, real] = [ourVerdict(code), verdictOn(index)];
      return ours === real || (ours === "plan" && real === "validate") ? [] : { code, ours, real };
    });
    expect(disagreements).toEqual([]);
  });

  it("include the sensitive outputs that are marked, and no others", async () => {
    const outputs = OUTPUTS.map((value, index) => [`c${index}.tf`, output(value, `o${index}`)]);
    const project = terraformProject({
      terraform: TERRAFORM,
      providers: { random: "3.9.0" },
      files: unmarked({ ...SECRETS, ...(Object.fromEntries(outputs) as Files) }),
    });
    await project.init();
    const failing = async (): Promise<number[]> => {
      const plan = await project.run("plan", "-json", "-var=key=k", '-var=given={ b = "b" }');
      return failingIn(diagnosticsIn(plan.stdout));
    };
    // What validation refuses hides the rest.
    const first = await failing();
    project.write(Object.fromEntries(first.map((index) => [`c${index}.tf`, ""])));
    const refused = [...first, ...(await failing())];
    const isMarked = (value: string) => value.startsWith("«");
    expect(OUTPUTS.filter((_, index) => refused.includes(index))).toEqual(OUTPUTS.filter(isMarked));
  });
});

import { basename } from "pathe";
import type { Fault } from "../../analysis/faults";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { closestTo } from "../../common/near-miss";
import { quoted } from "../../edits/code";
import { pathFrom } from "../../modules/paths";
import type { Fault as Cause } from "../../values/errors";
import { aKind } from "../../values/misfit";
import { errorOf, partsAround, ruleOnFaults } from "./fault-report";

export const invalidTemplate = ruleOnFaults(
  "language/invalid-template",
  "A template sees only the variables that the call gives it. Every ${ in it starts an expression, also one that was meant for a shell.",
  (fault, context) => {
    const error = errorOf(fault);
    if (error?.kind !== "in-template" || error.cause.kind === "missing-file") return undefined;
    const { cause, path, at, keys = [] } = error;
    const { part } = partsAround(fault);
    const file =
      path === undefined
        ? undefined
        : context.project.files.read(absolutePath(fault, path, context));
    const line = file && at && file.lines.positionAt(at.start).line + 1;
    const place = line ? `Line ${line} of ${quoted(basename(file.path))}` : "The template";
    return {
      span: part.kind === "call" ? part.name : undefined,
      cause: `${place} ${whatFails(cause)}`,
      advice: adviceOn(cause, keys),
      related: file && at && [{ file, span: at, message: "This fails." }],
    };
  },
);

/** Terraform reads a relative path from the root module. */
export function absolutePath(
  { instance }: Fault,
  path: string,
  { module }: ModuleAnalysis,
): string {
  return pathFrom((instance?.root.module ?? module).folder, path);
}

function whatFails(cause: Cause): string {
  const given = "given" in cause ? cause.given : undefined;
  switch (cause.kind) {
    case "syntax":
      return "does not parse";
    case "missing-variable":
      return `uses ${given ?? "a variable"}, which this call does not give`;
    case "missing-key":
      return `reads ${given === undefined ? "a key" : quoted(given)}, which is not there`;
    case "index-out-of-range":
      return "reads past the end of a list";
    case "null":
      return "uses a value that is null";
    case "not-indexable":
      return `reads a part of ${aKind(cause.found)}`;
    case "wrong-type":
      return `has ${aKind(cause.found)} where it needs ${aKind(cause.expected)}`;
    case "bad-argument":
      return `calls a function that needs ${cause.needs}`;
    default:
      return "cannot be evaluated with these variables";
  }
}

function adviceOn(cause: Cause, keys: readonly string[]): string {
  const escape = "write $${ for a ${ that is not meant for Terraform.";
  if (cause.kind === "syntax") return `${cause.message} Mend it, or ${escape}`.trimStart();
  const meant = "given" in cause && cause.given !== undefined && closestTo(cause.given, keys);
  if (meant) return `Did you mean ${meant}?`;
  return cause.kind === "missing-variable"
    ? `Add it to the variables, or ${escape}`
    : "Change the template, or the value that it is given.";
}

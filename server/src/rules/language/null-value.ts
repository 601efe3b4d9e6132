import type { Fault } from "../../analysis/faults";
import type { Expression } from "../../syntax/tree";
import { errorOf, nameOf, partsAround, ruleOnFaults, type Wording } from "./fault-report";

const ADVICE = "Give it a value, or test it for null first.";

export const nullValue = ruleOnFaults(
  "language/null-value",
  "Null stands for an argument that is left out. Nothing can be read from it or made of it, and a required argument does not take it.",
  (fault) => {
    if (fault.problem.kind === "null") return ofArgument(fault);
    const error = errorOf(fault);
    const { part, parent } = partsAround(fault);
    if (error?.kind === "not-indexable" && error.found === "null") {
      return {
        cause: `${nameOf(fault, part, fault.span.start)} is null, which has no attributes or elements`,
        advice: ADVICE,
      };
    }
    if (error?.kind !== "null") return undefined;
    const { functionName } = error;
    if (
      part.start !== fault.span.start ||
      (part.kind === "call" && part.name.text === functionName && parent?.kind !== "call")
    )
      return {
        cause: `${functionName ? `An argument of ${functionName}()` : "A key or a list here"} is null`,
        advice: ADVICE,
      };
    const taker = functionName ? `${functionName}()` : takerOf(parent);
    return {
      cause: `${nameOf(fault, part)} is null, which ${taker} does not take`,
      advice: ADVICE,
    };
  },
);

function ofArgument({ site, demand }: Fault): Wording | undefined {
  const name = site.attribute.name.text;
  const variable = demand?.variable;
  if (variable) {
    return {
      cause: `${name} is null, but its variable has nullable = false and no default`,
      advice: "Give it a value.",
      related: [{ file: variable.file, span: variable.span, message: "This refuses null." }],
    };
  }
  if (demand?.kind !== "argument" && demand?.kind !== "condition") return undefined;
  return { cause: `${name} is required, but is null`, advice: "Give it a value." };
}

function takerOf(parent: Expression | undefined): string {
  if (parent?.kind === "binary" || parent?.kind === "unary") return parent.operator;
  if (parent?.kind === "conditional") return "a condition";
  if (parent?.kind === "for") return "a for expression";
  return parent?.kind === "object" ? "a key" : "a template";
}

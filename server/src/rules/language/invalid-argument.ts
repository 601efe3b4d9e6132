import type { Rule } from "../rule";
import { structureFaultsIn } from "./bodies";

export const invalidArgument: Rule = {
  id: "language/invalid-argument",
  why: "Terraform reads most of its own arguments before it evaluates anything, so each takes one form: a constant, a keyword, or addresses that are written out.",

  *onDeclaration(unit, context) {
    for (const { report, isOfValue } of structureFaultsIn(unit, context))
      if (isOfValue) yield report;
  },
};

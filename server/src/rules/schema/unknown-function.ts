import { closest, distance } from "fastest-levenshtein";
import { SHORTEST_WITH_A_SLIP } from "../../common/near-miss";
import { ownerType } from "../../modules/references";
import { asCall } from "../../syntax/query";
import { pathTo } from "../../syntax/walk";
import { FUNCTION_NAMES } from "../../values/functions";
import type { Rule } from "../rule";

/** Any other name may be a function that is newer than we are. */
function functionMeant(name: string): string | undefined {
  if (FUNCTION_NAMES.has(name) || name.includes("::") || name.length < SHORTEST_WITH_A_SLIP)
    return undefined;
  const nearest = closest(name, [...FUNCTION_NAMES]);
  return distance(name, nearest) === 1 ? nearest : undefined;
}

export const unknownFunction: Rule = {
  id: "schema/unknown-function",
  why: "Terraform's functions are built in, and none has this name. One that does differs by a single letter.",

  *onDeclaration(unit, context) {
    for (const occurrence of unit.occurrences) {
      const { file, attribute, expression } = occurrence;
      // A type constraint only looks like a call.
      const isType =
        attribute.name.text === "type" &&
        ["variable", "output"].includes(ownerType(occurrence) ?? "");
      if (expression.kind !== "call" || isType) continue;
      const { name } = expression;
      const meant = functionMeant(name.text);
      if (meant === undefined) continue;
      const catcher = pathTo(attribute.value, expression).find(
        (outer) => asCall(outer, "try") ?? asCall(outer, "can"),
      );
      const outcome =
        catcher?.kind === "call"
          ? `${catcher.name.text}() always takes this for a failure`
          : "validation fails";
      yield {
        file,
        span: name,
        severity: catcher ? "warning" : "error",
        message: `There is no function ${name.text}, so ${outcome}. Did you mean ${meant}?`,
        fixes: () => [
          {
            title: `Change to ${meant}`,
            safe: catcher === undefined,
            changes: context.rewrite().replace(file, name, meant).finish(),
          },
        ],
      };
    }
  },
};

import { showPath } from "../../values/misfit";
import { RESOURCES_AND_CALLS, type Rule } from "../rule";
import { unclaimedFaultsIn } from "./fault-report";

export const droppedAttribute: Rule = {
  id: "language/dropped-attribute",
  why: "Converting to an object type drops every attribute that the type does not name, with no error. An optional one that is misspelt so keeps its default.",
  within: RESOURCES_AND_CALLS,

  *onDeclaration(unit, context) {
    for (const { problem, site, span } of unclaimedFaultsIn(unit, context)) {
      if (problem.kind !== "dropped") continue;
      const { file, address, attribute } = site;
      const { path, name, meant } = problem.dropped;
      yield {
        file,
        span,
        severity: "warning",
        message: `${showPath(attribute.name.text, path)} of ${address} has no attribute ${name}, so Terraform drops this value and says nothing. Did you mean ${meant}?`,
        fixes: () => [
          {
            title: `Change to ${meant}`,
            safe: false,
            needsJudgement: true,
            changes: context.rewrite().replace(file, span, meant).finish(),
            notes: ["The value then takes effect, so the next plan may change."],
          },
        ],
      };
    }
  },
};

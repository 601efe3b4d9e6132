import type { Rule } from "../rule";
import { listOf } from "../wording";
import { breachesCausedBy, quotedPaths, reportOf } from "./breach-report";

export const missingChoice: Rule = {
  id: "conflict/missing-choice",
  why: "Each of these is optional, but the provider needs one of them. Null, and a dynamic block that runs over nothing, count as left out. Validation does not know the variables, so it lets them pass.",

  *check(context) {
    for (const breach of breachesCausedBy(context, "missing-choice")) {
      const { address, missing, when } = breach;
      const names = listOf(quotedPaths(missing), "or");
      const advice =
        when === "at-hand"
          ? "Set one, or create the resource only when there is one."
          : "Refuse that in a validation, or create the resource only when there is one.";
      yield reportOf(
        context,
        breach,
        `${address} has none of ${names}, so the plan fails. ${advice}`,
      );
    }
  },
};

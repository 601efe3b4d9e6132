import { deciderOf } from "../../analysis/fields";
import { listOf } from "../../common/wording";
import type { Rule } from "../rule";
import { breachesCausedBy, quotedPaths, reportOf } from "./breach-report";

export const exclusiveBlocks: Rule = {
  id: "conflict/exclusive-blocks",
  why: "The provider takes at most one of these blocks. Validation does not know the variables, so it cannot tell which dynamic blocks will appear; only a plan with these inputs shows it.",
  judgesDataSources: true,

  *onResource(resource, context) {
    for (const breach of breachesCausedBy("exclusive-blocks", resource, context)) {
      const { address, parties } = breach;
      const types = listOf(quotedPaths(parties.map(({ path }) => path)));
      const advice = parties.some(({ item }) => deciderOf(item))
        ? "Make their conditions exclude each other."
        : "Keep only one of them.";
      const both = parties.length === 2 ? "both " : "";
      yield reportOf(
        context,
        breach,
        `${address} has ${both}${types}, which the provider refuses. ${advice}`,
      );
    }
  },
};

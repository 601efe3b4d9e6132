import type { KnownResource, ModuleAnalysis } from "../../analysis/module-analysis";
import { describeRanges } from "../../knowledge/ranges";
import { attributeOf, blocksGenerating, contentOf } from "../../syntax/query";
import type { Report, Rule } from "../rule";
import { isMisfit } from "./absences";
import { toAssociations } from "./associations";
import { type Misfit, misfitsLedBy, NAME_HOLDERS } from "./misfits";
import { lackOfName, reportOfRemoval } from "./removals";
import { unknownNamesIn } from "./unknown-names";

export const removedArgument: Rule<Misfit> = {
  id: "schema/removed-argument",
  why: "A provider drops deprecated arguments, blocks and attributes in each major version. Where nothing caps the version, init picks the newest.",
  within: NAME_HOLDERS,

  onResource: movedToAssociations,

  *onDeclaration(unit, context) {
    for (const unknown of unknownNamesIn(unit, context)) {
      const { absence } = unknown;
      if (absence?.removed && !isMisfit(context, absence))
        yield reportOfRemoval(context, lackOfName(unknown, absence));
    }
  },

  onGroup: misfitsLedBy("schema/removed-argument"),
};

function* movedToAssociations(resource: KnownResource, context: ModuleAnalysis): Generator<Report> {
  for (const removed of resource.facts.removedArguments ?? []) {
    for (const block of blocksGenerating(resource.block, removed.block)) {
      const content = contentOf(block);
      const attribute = content && attributeOf(content, removed.argument);
      if (!content || !attribute) continue;
      const link = { resource, removed, block, content, attribute };
      yield {
        file: resource.file,
        span: attribute.name,
        severity: "error",
        message: `${resource.provider} ${removed.removedIn} removed ${removed.argument}, so ${resource.address} fails validation. Use ${removed.association.type} instead.`,
        affects: describeRanges(removed, resource.provider),
        link: removed.evidence,
        fixes: () => toAssociations(context, link),
      };
    }
  }
}

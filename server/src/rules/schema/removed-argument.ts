import { describeRanges } from "../../knowledge/knowledge";
import { attributeOf, blocksGenerating, contentOf } from "../../syntax/query";
import type { Rule } from "../rule";
import { toAssociations } from "./associations";

export const removedArgument: Rule = {
  id: "schema/removed-argument",
  why: "The provider moved this link out of the block and into a resource of its own. Edits to it inside the block were once hidden by a set hash.",

  *check(context) {
    for (const resource of context.known) {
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
  },
};

import { nameSpanOf } from "../../analysis/fields";
import { providerOfType } from "../../knowledge/knowledge";
import { RESOURCES, type Rule } from "../rule";
import { moveUpstream } from "./move-upstream";

export const forkedProvider: Rule = {
  id: "blocks/forked-provider",
  why: "The fork was made so that 0.11 could assign a computed list to a block. It was never released for a later Terraform, which has dynamic blocks instead.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    const resource = context.resourceOf(unit);
    if (resource === undefined) return;
    const fork = resource.isData ? undefined : context.knowledge.resource(resource.type)?.fork;
    if (fork === undefined) return;
    const provider = `${resource.address} needs the forked provider ${providerOfType(resource.type)}`;
    yield {
      file: resource.file,
      span: nameSpanOf(resource.block),
      severity: context.isLegacy ? "info" : "error",
      message: context.isLegacy
        ? `${provider}, which will block the move to Terraform 0.12. Use ${fork.upstream}, with a "${fork.block}" block for each.`
        : `${provider}, which only Terraform 0.11 can load. Use ${fork.upstream} with a dynamic "${fork.block}" block.`,
      link: fork.evidence,
      fixes: () => [moveUpstream(context, resource, fork)],
    };
  },
};

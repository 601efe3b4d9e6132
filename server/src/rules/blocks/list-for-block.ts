import { attributesOf } from "../../syntax/query";
import type { Attribute } from "../../syntax/tree";
import type { KnownResource, RuleContext } from "../context";
import { helperMapsIn } from "../helpers";
import type { Fix, Report, Rule } from "../rule";
import { type IntendedBlock, intendedBlock } from "./block-names";
import { comesFromResource, replaceListWithBlocks, sourceOfList } from "./blocks-from-list";

export const listForBlock: Rule = {
  id: "blocks/list-for-block",
  why: "A nested block is not an argument. From 0.12 it cannot be assigned at all; 0.11 lets a list through only if it is known during validation.",

  *check(context) {
    for (const resource of context.known) {
      for (const attribute of attributesOf(resource.block)) {
        const intended = intendedBlock(resource, attribute.name.text);
        if (intended && isRefused(context, resource, attribute, intended)) {
          yield reportOf(context, resource, attribute, intended);
        }
      }
    }
  },
};

function isRefused(
  context: RuleContext,
  { file }: KnownResource,
  attribute: Attribute,
  { type, shape }: IntendedBlock,
): boolean {
  if (attribute.name.text !== type) return true;
  if (!context.isLegacy) return !shape.assignable;
  return Boolean(shape.required?.length) && comesFromResource(context, file, attribute);
}

function reportOf(
  context: RuleContext,
  resource: KnownResource,
  attribute: Attribute,
  intended: IntendedBlock,
): Report {
  const { type, shape } = intended;
  const helper = helperMapsIn(context, sourceOfList(context, resource.file, attribute))?.helper;
  const advice =
    context.isLegacy || shape.single
      ? `Write "${type}" as blocks.`
      : `Use a dynamic "${type}" block.`;
  const source = helper ? `a list from ${helper.address}` : "a value";
  return {
    file: resource.file,
    span: attribute.name,
    severity: "error",
    message: `"${type}" is a block of ${resource.address}, so assigning it ${source} fails validation. ${advice}`,
    related: helper
      ? [{ file: helper.file, span: helper.count, message: "This only stands in for a loop." }]
      : [],
    link: resource.facts.identity?.evidence,
    fixes: () => [toBlocks(context, resource, attribute, intended)],
  };
}

function toBlocks(
  context: RuleContext,
  resource: KnownResource,
  attribute: Attribute,
  intended: IntendedBlock,
): Fix | undefined {
  const rewrite = context.rewrite();
  const notes = replaceListWithBlocks(rewrite, context, resource, attribute, intended);
  return (
    notes && {
      title: `Write "${intended.type}" as blocks`,
      safe: false,
      changes: rewrite.finish(),
      notes,
    }
  );
}

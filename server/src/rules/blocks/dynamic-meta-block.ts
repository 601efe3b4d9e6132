import { bodiesIn, type Body } from "../../analysis/bodies";
import { nameSpanOf } from "../../analysis/fields";
import { fieldOf } from "../../knowledge/schema";
import type { Declaration } from "../../modules/module";
import { attributesOf, blocksOf, contentOf, generatedType, META_BLOCKS } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { type Report, RESOURCES_AND_CALLS, type Rule } from "../rule";

const ADVICE = new Map([
  [
    "lifecycle",
    "Its settings must be literal: write it out, in two resources if they must differ.",
  ],
  ["provisioner", "Move it to a resource of its own, and repeat that with count or for_each."],
  ["connection", "Write it out, and put the conditions in its arguments."],
  ["precondition", "Write it out, and test all the elements with alltrue()."],
  ["postcondition", "Write it out, and test all the elements with alltrue()."],
]);

/** They show that a block is Terraform's, where we cannot ask the provider whether it has one of that name. */
const TELLING_ARGUMENTS = new Set([
  "create_before_destroy",
  "prevent_destroy",
  "ignore_changes",
  "replace_triggered_by",
  "command",
  "inline",
]);

export const dynamicMetaBlock: Rule = {
  id: "blocks/dynamic-meta-block",
  why: "Terraform reads its own blocks before it evaluates anything, so a dynamic block can generate only those of a provider.",
  within: RESOURCES_AND_CALLS,

  *onDeclaration(unit, context) {
    if (context.isLegacy) return;
    for (const body of bodiesIn(unit, context)) {
      if (body.path.length > 0) continue;
      const { resource, block } = body;
      const own = [...blocksOf(block, "lifecycle"), ...blocksOf(block, "provisioner")];
      const dynamics = [
        ...blocksOf(block, "dynamic").filter((dynamic) => !mayBeProviders(body, dynamic)),
        ...own.flatMap((meta) => blocksOf(meta, "dynamic")),
      ];
      yield* reportsOf(resource, resource.address, dynamics);
    }
    const call = context.callOf(unit);
    const address = `module.${call?.name}`;
    if (call === undefined || !context.module.isAsWritten(address)) return;
    const dynamics = blocksOf(call.block, "dynamic");
    yield* reportsOf(
      call,
      address,
      dynamics.filter((dynamic) => META_BLOCKS.has(generatedType(dynamic))),
    );
  },
};

function mayBeProviders({ fields }: Body, dynamic: Block): boolean {
  const type = generatedType(dynamic);
  if (!META_BLOCKS.has(type)) return true;
  if (fields) return fieldOf(fields, type) !== undefined;
  const content = contentOf(dynamic);
  return !content || !attributesOf(content).some(({ name }) => TELLING_ARGUMENTS.has(name.text));
}

function reportsOf({ file }: Declaration, address: string, dynamics: readonly Block[]): Report[] {
  return dynamics.flatMap((dynamic) => {
    const type = generatedType(dynamic);
    const advice = ADVICE.get(type);
    if (advice === undefined) return [];
    return {
      file,
      span: nameSpanOf(dynamic),
      severity: "error",
      message: `A dynamic block cannot generate the "${type}" block of ${address}, so validation fails. ${advice}`,
    };
  });
}

import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { elementOf } from "../../analysis/shapes";
import { bodyText } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import { attributeOf, blocksOf, isDynamic } from "../../syntax/query";
import { RESOURCES_AND_CALLS, type Rule } from "../rule";
import { type ArgumentAsBlocks, argumentsAsBlocks } from "./arguments-as-blocks";

export const blockForArgument: Rule = {
  id: "blocks/block-for-argument",
  why: 'Terraform 0.11 took a block and a map for the same thing. From 0.12 an argument needs its "=", and only what the provider declares as a block goes without.',
  within: [...RESOURCES_AND_CALLS, "provider"],

  *onDeclaration(unit, context) {
    for (const written of argumentsAsBlocks(unit, context)) {
      const { file, owner, name, blocks } = written;
      // There blocks/dynamic-on-argument speaks.
      if (blocks.some(isDynamic)) continue;
      yield {
        file,
        span: blocks[0].type,
        severity: "error",
        message: `"${name}" is an argument of ${owner}, so writing it as a block fails validation. Assign it with "=".`,
        fixes: () => [assign(context, written)],
      };
    }
  },
};

function assign(context: ModuleAnalysis, written: ArgumentAsBlocks): Fix | undefined {
  const { file, parent, name, blocks, shape } = written;
  const [first, ...others] = blocks;
  const isPlain = blocks.every((block) => block.labels.length + blocksOf(block).length === 0);
  const isSequence = shape.kind === "list" || shape.kind === "set";
  const holdsObjects = (isSequence ? elementOf(shape) : shape).kind !== "primitive";
  if (!isPlain || !holdsObjects || attributeOf(parent, name)) return undefined;
  if (others.length > 0 && !isSequence && shape.kind !== "unsure") return undefined;

  const objects = blocks.map((block) => `{${bodyText(file, block)}}`);
  const isList = isSequence || others.length > 0;
  const code = isList
    ? `[\n${objects.map((object) => `${object},\n`).join("")}]`
    : objects.join("");
  const rewrite = context.rewrite().replace(file, first, `${name} = ${code}`);
  for (const other of others) rewrite.remove(file, other);
  return { title: `Assign "${name}"`, safe: shape.kind !== "unsure", changes: rewrite.finish() };
}

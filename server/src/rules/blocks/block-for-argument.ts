import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { describeRelease } from "../../analysis/releases";
import { elementOf } from "../../analysis/shapes";
import { bodyText } from "../../edits/code";
import { combinedChanges, type Fix } from "../../edits/rewrite";
import { attributeOf, blocksOf, isDynamic } from "../../syntax/query";
import { alsoHere } from "../language/wording";
import { RESOURCES_AND_CALLS, type Rule } from "../rule";
import { type ArgumentAsBlocks, argumentsAsBlocks } from "./arguments-as-blocks";

export const blockForArgument: Rule<ArgumentAsBlocks> = {
  id: "blocks/block-for-argument",
  why: 'Terraform 0.11 took a block and a map for the same thing. From 0.12 an argument needs its "=", and only what the provider declares as a block goes without.',
  within: [...RESOURCES_AND_CALLS, "provider"],

  *onDeclaration(unit, context) {
    for (const written of argumentsAsBlocks(unit, context)) {
      const { file, owner, name, blocks } = written;
      // There blocks/dynamic-on-argument speaks.
      if (blocks.some(isDynamic) || written.onlyIn) continue;
      yield {
        file,
        span: blocks[0].type,
        severity: "error",
        message: `"${name}" is an argument of ${owner}, so writing it as a block fails validation. Assign it with "=".`,
        fixes: () => [assign(context, written)],
      };
    }
  },

  // The one cause of these is that the module does not say which version it is written for.
  onGroup: {
    inDeclaration: (unit, context) =>
      argumentsAsBlocks(unit, context).filter(({ onlyIn }) => onlyIn),
    keyOf: ({ onlyIn }) => onlyIn?.provider ?? "",
    *check([first, ...others], context) {
      const { file, owner, name, blocks, onlyIn } = first;
      if (onlyIn === undefined) return;
      yield {
        file,
        span: blocks[0].type,
        severity: "warning",
        message: `"${name}" is an argument of ${owner} on ${describeRelease(onlyIn)}, ${onlyIn.reason}, so writing it as a block fails validation. Assign it with "=", or require an earlier major version.`,
        related: alsoHere(
          others.map((other) => ({ file: other.file, span: other.blocks[0].type })),
        ),
        fixes: () => [assignAll(context, [first, ...others])],
      };
    },
  },
};

/** Never safe, as the code may be run with the earlier version. */
function assignAll(context: ModuleAnalysis, all: readonly ArgumentAsBlocks[]): Fix | undefined {
  const fixes = all.map((each) =>
    each.blocks.some(isDynamic) ? undefined : assign(context, each),
  );
  if (!fixes.every((fix) => fix !== undefined)) return undefined;
  const changes = combinedChanges(
    fixes.flatMap((fix) => fix.changes),
    context.module.dialect,
  );
  return { title: "Assign the blocks as arguments", safe: false, changes };
}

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

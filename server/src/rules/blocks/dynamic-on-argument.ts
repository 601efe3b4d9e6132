import { nameSpanOf } from "../../analysis/fields";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { elementOf } from "../../analysis/shapes";
import { bareText, bodyText, loopText } from "../../edits/code";
import { namer } from "../../edits/iteration";
import type { Fix } from "../../edits/rewrite";
import type { Splice } from "../../edits/splice";
import { collectionOf } from "../../evaluation/block-instance";
import {
  attributeOf,
  attributesOf,
  blocksOf,
  contentOf,
  isDynamic,
  iteratorName,
} from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { loopVariablesFor } from "../loop-variables";
import { RESOURCES_AND_CALLS, type Rule } from "../rule";
import { type ArgumentAsBlocks, argumentsAsBlocks } from "./arguments-as-blocks";

export const dynamicOnArgument: Rule = {
  id: "blocks/dynamic-on-argument",
  why: "A dynamic block generates only blocks. An argument takes one value, which a for expression can build. A module's inputs are all arguments.",
  within: RESOURCES_AND_CALLS,

  *onDeclaration(unit, context) {
    for (const written of argumentsAsBlocks(unit, context)) {
      const { file, owner, name, blocks, shape } = written;
      const dynamic = blocks.find(isDynamic);
      if (dynamic === undefined || written.onlyIn) continue;
      const means = shape.kind === "primitive" ? "a conditional" : "a for expression";
      yield {
        file,
        span: nameSpanOf(dynamic),
        severity: "error",
        message: `"${name}" is an argument of ${owner}, which no dynamic block can generate, so validation fails. Assign it ${means}.`,
        fixes: () => [toForExpression(context, written)],
      };
    }
  },
};

function toForExpression(context: ModuleAnalysis, written: ArgumentAsBlocks): Fix | undefined {
  const { file, parent, name, blocks } = written;
  const [dynamic, ...others] = blocks;
  const [content, collection] = [contentOf(dynamic), collectionOf(dynamic)];
  if (!content || !collection || others.length > 0) return undefined;
  if (blocksOf(content).length > 0 || attributeOf(parent, name)) return undefined;

  const free = namer(dynamic);
  const wanted = { key: free("key"), value: free("value") };
  const variables = loopVariablesFor(content, iteratorName(dynamic), wanted);
  if (variables === undefined) return undefined;
  const { names, splices } = variables;
  const loop = loopText(names, bareText(file, collection));
  const code = valueFor(written, content, loop, splices);
  if (code === undefined) return undefined;
  return {
    title: `Assign "${name}" a for expression`,
    safe: false,
    changes: context.rewrite().replace(file, dynamic, `${name} = ${code}`).finish(),
  };
}

function valueFor(
  { file, shape }: ArgumentAsBlocks,
  content: Block,
  loop: string,
  splices: readonly Splice[],
): string | undefined {
  const entries = new Map(
    attributesOf(content).map(({ name, value }) => [name.text, bareText(file, value, splices)]),
  );
  const object = `{${bodyText(file, content, splices)}}`;
  const holdsPrimitives = elementOf(shape).kind === "primitive";
  switch (shape.kind) {
    case "map": {
      const [key, value] = [entries.get("key") ?? entries.get("name"), entries.get("value")];
      if (!holdsPrimitives) return undefined;
      return key !== undefined && value !== undefined && entries.size === 2
        ? `{ ${loop} ${key} => ${value} }`
        : `merge([${loop} ${object}]...)`;
    }
    case "list":
    case "set":
    case "unsure":
      if (!holdsPrimitives) return `[${loop} ${object}]`;
      return entries.size === 1 ? `[${loop} ${[...entries.values()].join("")}]` : undefined;
    default:
      return undefined;
  }
}

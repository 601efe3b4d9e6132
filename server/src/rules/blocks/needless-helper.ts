import { bareText, operandText } from "../../edits/code";
import { iterationOf } from "../../edits/iteration";
import { type Splice, spliceOf } from "../../edits/splice";
import { substitute } from "../../edits/substitution";
import { collectionOf } from "../../evaluation/block-instance";
import { expressionsOf } from "../../modules/references";
import {
  blocksOf,
  contentOf,
  iteratorName,
  keyOfStep,
  leadingNames,
  unwrap,
} from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Expression } from "../../syntax/tree";
import type { RuleContext } from "../context";
import { dropHelper, type HelperMaps, helperMapsIn, isSpare } from "../helpers";
import type { Fix, Rule } from "../rule";

export const needlessBlockHelper: Rule = {
  id: "blocks/needless-helper",
  why: "Before 0.12 a counted resource was the only way to build a list of maps. A dynamic block can run over the numbers itself, with nothing extra in the state.",

  *check(context) {
    for (const { file, address, block } of context.resources) {
      for (const dynamic of blocksOf(block, "dynamic")) {
        const collection = collectionOf(dynamic);
        const maps = collection && helperMapsIn(context, unwrap(collection));
        if (!maps || !isSpare(context, maps.helper, 1)) continue;
        yield {
          file,
          span: collection,
          severity: "info",
          message: `${maps.helper.address} only builds a list for a dynamic block of ${address}. Compute the values in that block instead.`,
          fixes: () => [inlineHelper(context, file, dynamic, collection, maps)],
        };
      }
    }
  },
};

function inlineHelper(
  context: RuleContext,
  file: SourceFile,
  dynamic: Block,
  collection: Expression,
  maps: HelperMaps,
): Fix | undefined {
  const { helper } = maps;
  const iterator = iteratorName(dynamic);
  const content = contentOf(dynamic);
  const reads = (content ? expressionsOf(content) : []).filter((inner) => {
    const [name, part] = leadingNames(inner);
    return inner.kind === "traversal" && name === iterator && part !== "key";
  });
  const splices = reads.map((read) => inlineRead(read, iterator, maps));
  if (!splices.every((splice) => splice !== undefined)) return undefined;

  const rewrite = context.rewrite().splice(file, splices);
  rewrite.replace(file, collection, iterationOf(helper.file, helper.count).collection);
  const notes = dropHelper(rewrite, context, helper);
  return {
    title: `Compute the values here, and drop ${helper.address}`,
    safe: false,
    changes: rewrite.finish(),
    notes,
  };
}

/** Puts the helper's own expression for `iterator.value.field`. */
function inlineRead(
  read: Expression,
  iterator: string,
  { helper, fields }: HelperMaps,
): Splice | undefined {
  const [, step, ...others] = read.kind === "traversal" ? read.steps : [];
  const value = others.length === 0 ? fields.get(keyOfStep(step) ?? "") : undefined;
  const splices = value && substitute(value, { "count.index": `${iterator}.value` });
  return value && splices && spliceOf(read, operandText(bareText(helper.file, value, splices)));
}

import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { bareText } from "../../edits/code";
import { iterationOf } from "../../edits/iteration";
import type { Fix } from "../../edits/rewrite";
import { type Splice, spliceOf } from "../../edits/splice";
import { substitute } from "../../edits/substitution";
import { collectionOf } from "../../evaluation/block-instance";
import {
  asCall,
  blocksOf,
  iteratorName,
  keyOfStep,
  leadingNames,
  literalText,
  unwrap,
} from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Expression } from "../../syntax/tree";
import { attributesWithin, descendants, pathTo } from "../../syntax/walk";
import { dropHelper, type HelperMaps, helperMapsIn, isSpare } from "../helpers";
import { RESOURCES, type Rule } from "../rule";

interface FieldRead {
  readonly expression: Expression;
  /** Undefined where the whole map is read. */
  readonly field: string | undefined;
  readonly isWholeValue: boolean;
}

export const needlessBlockHelper: Rule = {
  id: "blocks/needless-helper",
  why: "Before 0.12 a counted resource was the only way to build a list of maps. A dynamic block can run over the numbers itself, with nothing extra in the state.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    const resource = context.resourceOf(unit);
    if (resource === undefined) return;
    const { file, address, block } = resource;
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
  },
};

function inlineHelper(
  context: ModuleAnalysis,
  file: SourceFile,
  dynamic: Block,
  collection: Expression,
  maps: HelperMaps,
): Fix | undefined {
  const { helper } = maps;
  const iterator = iteratorName(dynamic);
  const expressions = attributesWithin([dynamic]).flatMap(({ value }) =>
    fieldReadsIn(value, iterator),
  );
  const splices = expressions.map((read) => inlineRead(read, iterator, maps));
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

/** Where an argument reads the iterator's value, as `it.value.field` or `lookup(it.value, "field")`. */
function fieldReadsIn(root: Expression, iterator: string): FieldRead[] {
  return descendants(root).flatMap((inner) => {
    const [name, part] = leadingNames(inner);
    if (inner.kind !== "traversal" || name !== iterator || part === "key") return [];
    const parent = pathTo(root, inner).at(-2);
    const [map, key] = asCall(parent, "lookup")?.args ?? [];
    const lookup = map === inner && inner.steps.length === 1 ? parent : undefined;
    const expression = lookup ?? inner;
    const member = inner.steps.length === 2 ? keyOfStep(inner.steps[1]) : undefined;
    const field = lookup ? literalText(key) : member;
    return { expression, field: field || undefined, isWholeValue: unwrap(root) === expression };
  });
}

/** Puts the helper's own expression in its place. The helper made it a string, which an operator may rely on. */
function inlineRead(
  { expression, field, isWholeValue }: FieldRead,
  iterator: string,
  { helper, fields }: HelperMaps,
): Splice | undefined {
  const value = field === undefined ? undefined : fields.get(field);
  const splices = value && substitute(value, { "count.index": `${iterator}.value` });
  if (!value || !splices) return undefined;
  const code = bareText(helper.file, value, splices);
  return spliceOf(
    expression,
    isWholeValue || unwrap(value).kind === "template" ? code : `tostring(${code})`,
  );
}

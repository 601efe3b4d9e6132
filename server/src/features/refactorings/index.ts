import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import type { Fix } from "../../rules/rule";
import { attributeOf, generatedType, isDynamic } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Span } from "../../syntax/tree";
import { contains, itemsWithin } from "../../syntax/walk";
import { Refusal } from "../refusal";
import { countToForEach } from "./count-to-for-each";
import { foldsAt } from "./fold";
import { unfoldDynamic } from "./unfold";

/** A refactoring that applies here, but would not keep the plan. */
export interface Unavailable {
  readonly title: string;
  readonly reason: string;
}

/**
 * What can be rewritten at a selection, although nothing is wrong there. An editor also asks unprompted,
 * at each move of the cursor, and then gets only what takes no look at other modules.
 */
export function refactoringsAt(
  project: Project,
  module: Module,
  file: SourceFile,
  selection: Span,
  { isUnprompted = false } = {},
): (Fix | Unavailable)[] {
  const start = { start: selection.start, end: selection.start };
  const owner = module.itemsOf(file).find((item) => contains(item, start));
  if (owner?.kind !== "block" || owner.broken || file.isJson || module.dialect === "legacy")
    return [];
  const isOn = (block: Block, argument: string): boolean =>
    [{ start: block.start, end: block.open + 1 }, attributeOf(block, argument)].some(
      (span) => span !== undefined && contains(span, start),
    );

  const offers: (Fix | Unavailable)[] = foldsAt(module, file.path, selection);
  const hasState = owner.type.text === "resource" || owner.type.text === "module";
  if (!isUnprompted && hasState && attributeOf(owner, "count") && isOn(owner, "count")) {
    const title = "Convert count to for_each";
    offers.push(attempt(title, () => countToForEach(project, module, { file, block: owner })));
  }
  for (const item of itemsWithin(owner.items)) {
    if (item.kind !== "block" || !isDynamic(item) || !isOn(item, "for_each")) continue;
    const title = `Write out the dynamic "${generatedType(item)}" block`;
    offers.push(attempt(title, () => unfoldDynamic(project, module, { file, block: item })));
  }
  return offers;
}

function attempt(title: string, refactor: () => Omit<Fix, "title">): Fix | Unavailable {
  try {
    return { title, ...refactor() };
  } catch (error) {
    if (error instanceof Refusal) return { title, reason: error.message };
    throw error;
  }
}

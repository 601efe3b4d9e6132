import type { Fix } from "../../edits/rewrite";
import type { Module } from "../../modules/module";
import { blockAddress } from "../../modules/units";
import { lineStartAt } from "../../syntax/lines";
import { attributeOf, isDynamic } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Span } from "../../syntax/tree";
import { contains, itemsWithin } from "../../syntax/walk";
import { harmOf } from "../../workspace/gate";
import type { Workspace } from "../../workspace/workspace";
import { withCallers } from "../navigation/callees";
import { scopesOf } from "../navigation/scopes";
import { Refusal } from "../refusal";
import { COUNT_TITLE, countToForEach } from "./count-to-for-each";
import { extractionTitle, extractModule, hasState } from "./extract";
import type { Part } from "./extract/selection";
import { foldsAt, unfoldDynamic, unfoldingTitle } from "./unfold";

/** The module itself, and those that call it. */
const MOST_MODULES_UNPROMPTED = 4;

/** A refactoring that applies here, but would not keep the plan. */
export interface Unavailable {
  readonly title: string;
  readonly reason: string;
}

export interface Request {
  /** An editor also asks at each move of the cursor. */
  readonly isUnprompted?: boolean;
}

/**
 * What can be rewritten at a selection, although nothing is wrong there. Unprompted, what takes a look
 * at the callers is worked out only on a `count` or a `for_each`, and only where the callers are few.
 */
export function refactoringsAt(
  workspace: Workspace,
  module: Module,
  file: SourceFile,
  selection: Span,
  { isUnprompted = false }: Request = {},
): (Fix | Unavailable)[] {
  const { project } = workspace;
  if (!isRewritable(module, file)) return [];
  const isWanted = ({ isOnRepetition }: Target): boolean =>
    !isUnprompted || (isOnRepetition && hasFewCallers(workspace, module));

  const offers: (Fix | Unavailable)[] = foldsAt(module, file.path, selection);
  const counted = countedAt(file, selection);
  if (counted && isWanted(counted)) {
    const declaration = { file, block: counted.block };
    offers.push(attempt(COUNT_TITLE, () => countToForEach(workspace, module, declaration)));
  }
  const dynamic = dynamicAt(file, selection);
  if (dynamic && isWanted(dynamic)) {
    const { block } = dynamic;
    offers.push(
      attempt(unfoldingTitle(block), () => unfoldDynamic(project, module, { file, block })),
    );
  }
  return offers;
}

/** Moves the blocks that a selection touches into a new module. Unprompted, only if it covers a whole one. */
export function extractionAt(
  workspace: Workspace,
  module: Module,
  file: SourceFile,
  selection: Span,
  { isUnprompted = false }: Request = {},
): Fix | Unavailable | undefined {
  if (!isRewritable(module, file)) return undefined;
  const chosen = selectedBlocks(file, selection).flatMap((block): Part[] => {
    const address = blockAddress(block);
    const isPart = address && ["resource", "data", "module"].includes(block.type.text);
    return isPart ? [{ file, block, address }] : [];
  });
  const lead = chosen.find(hasState);
  const isMeant = ({ block }: Part): boolean =>
    isUnprompted
      ? contains(selection, block) && hasFewCallers(workspace, module)
      : isOnLinesOf(file, { start: block.start, end: block.open }, selection);
  if (lead === undefined || !chosen.some(isMeant)) return undefined;
  return attempt(extractionTitle(chosen), () => extractModule(workspace, module, lead, chosen));
}

/** Tries a refactoring in every environment, which takes far longer than writing it. */
export function proven(workspace: Workspace, offer: Fix | Unavailable): Fix | Unavailable {
  const reason = "reason" in offer ? undefined : harmOf(workspace, offer.changes);
  return reason === undefined ? offer : { title: offer.title, reason };
}

function isRewritable(module: Module, file: SourceFile): boolean {
  return !file.isJson && module.dialect === "modern" && module.files.includes(file);
}

function hasFewCallers({ project }: Workspace, { folder }: Module): boolean {
  return withCallers(project, folder).length <= MOST_MODULES_UNPROMPTED;
}

function attempt(title: string, refactor: () => Fix): Fix | Unavailable {
  try {
    return refactor();
  } catch (error) {
    if (error instanceof Refusal) return { title, reason: error.message };
    throw error;
  }
}

interface Target {
  readonly block: Block;
  /** The selection is on its `count` or `for_each`, rather than somewhere else in it. */
  readonly isOnRepetition: boolean;
}

/** A resource or a call, by its first line, its `count`, or a `count.index`. */
function countedAt(file: SourceFile, selection: Span): Target | undefined {
  for (const block of selectedBlocks(file, selection)) {
    const count = attributeOf(block, "count");
    if (count === undefined || !["resource", "module"].includes(block.type.text)) continue;
    const isOnRepetition = isOnLinesOf(file, count, selection);
    const header = { start: block.start, end: block.open };
    if (isOnRepetition || isOnLinesOf(file, header, selection) || isOnIndex(file, block, selection))
      return { block, isOnRepetition };
  }
  return undefined;
}

/** The innermost dynamic block in which the selection starts, or else the first on its lines. */
function dynamicAt(file: SourceFile, selection: Span): Target | undefined {
  const blocks = itemsWithin(selectedBlocks(file, selection)).filter(
    (item): item is Block =>
      item.kind === "block" && isDynamic(item) && isOnLinesOf(file, item, selection),
  );
  const start = { start: selection.start, end: selection.start };
  const block = blocks.findLast((each) => isOnLinesOf(file, each, start)) ?? blocks[0];
  if (block === undefined) return undefined;
  const forEach = attributeOf(block, "for_each");
  return { block, isOnRepetition: forEach !== undefined && isOnLinesOf(file, forEach, selection) };
}

function selectedBlocks(file: SourceFile, selection: Span): Block[] {
  const { items } = file.tree("modern");
  return items.filter(
    (item): item is Block =>
      item.kind === "block" && !item.broken && isOnLinesOf(file, item, selection),
  );
}

function isOnIndex(file: SourceFile, block: Block, selection: Span): boolean {
  const binding = scopesOf(file, "modern").bindings.find(({ extent }) => extent === block);
  return binding?.uses.some(({ expression }) => contains(expression, selection)) ?? false;
}

/** A selection of whole lines ends at the start of the next one, which is no part of it. */
function isOnLinesOf({ text }: SourceFile, span: Span, { start, end }: Span): boolean {
  const last = Math.max(start, end - 1);
  return lineStartAt(text, span.start) <= last && lineStartAt(text, start) <= span.end;
}

import { moduleOfRun } from "../../analysis/environments/input-files";
import {
  isAvailable,
  type Availability,
  type ToolVersion,
} from "../../knowledge/language/availability";
import { isValueFile } from "../../modules/files";
import { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { isTestFile } from "../../modules/var-files";
import type { Versions } from "../../modules/versions";
import { lineEndAt, lineStartAt } from "../../syntax/lines";
import { readPrefix } from "../../syntax/prefix";
import { literalText } from "../../syntax/query";
import { SourceFile } from "../../syntax/source-file";
import type { Attribute, Block, Expression, Item, Span } from "../../syntax/tree";
import { pathTo } from "../../syntax/walk";

/** Stands in for the word that is being typed, which may be empty or a keyword. */
const FILLER = "x";
const WORD_BEFORE = /[\p{ID_Start}_][\p{ID_Continue}-]*$/u;
const WORD_AFTER = /^[\p{ID_Continue}-]*/u;
/** No name is longer, and a search from the end of a very long line is slow. */
const LONGEST_WORD = 200;

/** Where a word is being typed, and what encloses it. */
export interface Cursor {
  readonly project: Project;
  readonly versions: Versions;
  /** As it would be without the half-typed word. In a test's run, the one that it runs. */
  readonly module: Module;
  /** That of the module to which the file belongs. */
  readonly folder: string;
  readonly file: SourceFile;
  readonly offset: number;
  /** The whole word, on both sides of the offset. */
  readonly word: Span;
  /** The line on each side of the word. */
  readonly before: string;
  readonly after: string;
  /** The top-level items of the whole file, without that word. */
  readonly items: readonly Item[];
  /** Outermost first, with their items on both sides of the cursor. */
  readonly blocks: readonly Block[];
  /** The other items of the innermost block, or of the file. */
  readonly siblings: readonly Item[];
  /** Set where the word is in an argument's value. It is read only up to the word. */
  readonly attribute: Attribute | undefined;
  /** The expressions that enclose the word, outermost first. */
  readonly path: readonly Expression[];
}

/** A finding needs a whole block. A suggestion can go by the half that is there. */
class HalfTypedModule extends Module {
  override isCertain(): boolean {
    return true;
  }
}

/** Undefined within a comment. */
export function cursorAt(
  project: Project,
  folder: string,
  file: SourceFile,
  offset: number,
): Cursor | undefined {
  const { dialect } = project.module(folder);
  const { text } = file;
  const word = wordAround(text, offset);
  const prefix = readPrefix(file, dialect, word.start, FILLER);
  if (prefix === undefined) return undefined;

  const filled = { start: word.start, end: word.start + FILLER.length };
  const path = prefix.attribute ? pathTo(prefix.attribute.value, filled) : [];
  const isValue = path.length > 0 && !isBareKey(path, word);
  const mended = new SourceFile(
    file.path,
    text.slice(0, word.start) + (isValue ? FILLER : "") + text.slice(word.end),
  );

  const { items } = mended.tree(dialect);
  const blocks = withLaterItems(prefix.blocks, items, word.start);
  const subject = subjectAt(folder, file, blocks);
  const { sources } = project.module(subject ?? folder);
  const configuration = (subject === undefined ? [] : sources.configuration).map((each) =>
    each.path === file.path ? mended : each,
  );
  const siblings = blocks.at(-1)?.items ?? items;
  return {
    project,
    versions: project.versions(folder),
    module: new HalfTypedModule({ ...sources, configuration }, dialect),
    folder,
    file,
    offset,
    word,
    before: text.slice(lineStartAt(text, offset), word.start),
    after: text.slice(word.end, lineEndAt(text, offset)),
    items,
    blocks,
    siblings: siblings.filter(({ start }) => start !== word.start),
    attribute: path.length > 0 ? prefix.attribute : undefined,
    path,
  };
}

/** The folder of the module whose names hold there. Undefined in a run of one from a registry. */
function subjectAt(
  folder: string,
  file: SourceFile,
  [top, inner]: readonly Block[],
): string | undefined {
  const isInRun = isTestFile(file.path) && top?.type.text === "run";
  return isInRun && inner?.type.text !== "module" ? moduleOfRun(folder, top) : folder;
}

/** Gives each open block the items that follow the offset. */
function withLaterItems(open: readonly Block[], items: readonly Item[], offset: number): Block[] {
  let level = items;
  return open.map((block) => {
    const whole = level.find((item) => item.kind === "block" && item.open === block.open);
    level = whole?.kind === "block" ? whole.items : [];
    return { ...block, items: [...block.items, ...level.filter(({ start }) => start >= offset)] };
  });
}

function wordAround(text: string, offset: number): Span {
  const typed = WORD_BEFORE.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0] ?? "";
  const rest = WORD_AFTER.exec(text.slice(offset, offset + LONGEST_WORD))?.[0] ?? "";
  return { start: offset - typed.length, end: offset + rest.length };
}

/** The parser holds such a key as a string, but one that starts with no quote. */
export function isBareKey(path: readonly Expression[], word: Span): boolean {
  const last = path.at(-1);
  return last?.start === word.start && literalText(last) !== undefined;
}

export function isInValueFile({ file }: Cursor): boolean {
  return isValueFile(file.path);
}

export function isInTest({ file }: Cursor): boolean {
  return isTestFile(file.path);
}

export function toolOf({ versions }: Cursor): ToolVersion {
  return { tool: versions.tool, version: versions.terraform.version };
}

export function isOffered(
  cursor: Cursor,
  { available }: { readonly available?: Availability },
): boolean {
  return isAvailable(available, toolOf(cursor));
}

/** Suggestions in a `.tfvars.json` file. JSON is an expression of the language, so it is read as one. */
import type { Project } from "../../modules/project";
import { firstOffset } from "../../syntax/lines";
import { literalText } from "../../syntax/query";
import { SourceFile } from "../../syntax/source-file";
import type { Span } from "../../syntax/tree";
import { cursorAt } from "./cursor";
import { keysAt } from "./items";
import type { Suggestion } from "./suggestion";
import { membersOf, slotAlong } from "./value-slots";
import { slotsOfVariables } from "./variables";

const OPENING = "_=";

/** Only within quotes: the editor's own JSON support does the rest. */
export function jsonValuesAt(
  project: Project,
  folder: string,
  { path, text }: SourceFile,
  offset: number,
): { span: Span; suggestions: Suggestion[] } | undefined {
  const start = firstOffset(text);
  const code = new SourceFile(path.replace(/\.json$/, ""), OPENING + text.slice(start));
  const shift = OPENING.length - start;
  const cursor = cursorAt(project, folder, code, offset + shift);
  const [parent, last] = [cursor?.path.at(-2), cursor?.path.at(-1)];
  if (!cursor || !last || literalText(last) === undefined || code.text[last.start] !== '"')
    return undefined;

  const variables = { nesting: "single", fields: slotsOfVariables(cursor.module) } as const;
  const span = { start: last.start + 1 - shift, end: cursor.word.end - shift };
  if (parent?.kind !== "object" || parent.entries.at(-1)?.key !== last) {
    const allowed = slotAlong(variables, cursor.path)?.allowed ?? [];
    return { span, suggestions: allowed.map((label) => inQuotes({ label, kind: "value" })) };
  }
  const object = slotAlong(variables, cursor.path.slice(0, -1));
  return {
    span,
    suggestions: keysAt(cursor, parent, (object && membersOf(object)) ?? {}).map(inQuotes),
  };
}

function inQuotes(suggestion: Suggestion): Suggestion {
  const text = JSON.stringify(suggestion.label).slice(1, -1);
  return { ...suggestion, text, followUp: undefined };
}

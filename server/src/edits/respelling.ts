import { firstOffset } from "../syntax/lines";
import { SourceFile } from "../syntax/source-file";
import type { Dialect } from "../syntax/tree";
import { layOut } from "./layout";
import { type Splice, splicedText } from "./splice";

/**
 * For small splices, spread over a file that is not ours to format. Gives splices of whole lines,
 * which keep every indent, and move the `=` and comment columns of a paragraph as `terraform fmt`
 * would if it was formatted before.
 */
export function keepingColumns(
  file: SourceFile,
  splices: readonly Splice[],
  dialect: Dialect,
): Splice[] {
  const changesLines = splices.some((each) => `${file.textOf(each)}${each.text}`.includes("\n"));
  if (file.isJson || changesLines) return [...splices];
  const edited = new SourceFile(file.path, splicedText(file.text, splices));
  const [before, after] = [linesOf(file, dialect), linesOf(edited, dialect)];

  return paragraphsOf(before).flatMap((paragraph) => {
    const isFormatted = paragraph.every(({ code, formatted }) => code === formatted);
    return paragraph.flatMap(({ line, indent, code }) => {
      const text = isFormatted ? after[line]?.formatted : after[line]?.code;
      const start = file.lines.offsetAt({ line, character: indent });
      return text === undefined || text === code ? [] : { start, end: start + code.length, text };
    });
  });
}

interface Line {
  readonly line: number;
  readonly indent: number;
  /** Both without the indent. */
  readonly code: string;
  readonly formatted: string;
}

function linesOf(file: SourceFile, dialect: Dialect): Line[] {
  const span = { start: firstOffset(file.text), end: file.text.length };
  const laidOut = layOut(file.text, file.tree(dialect), span).split(/\r?\n/);
  return laidOut.map((formatted, line) => {
    const written = file.lines.lineText(line);
    const code = written.trimStart();
    return { line, indent: written.length - code.length, code, formatted: formatted.trimStart() };
  });
}

function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    if (line.code === "") paragraphs.push([]);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs;
}

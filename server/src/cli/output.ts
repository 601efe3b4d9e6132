import { relative } from "pathe";
import type { Place } from "../rules/rule";
import type { Finding } from "../workspace/findings";

export const EXIT = { clean: 0, found: 1, failed: 2 } as const;

export interface Point {
  readonly line: number;
  readonly column: number;
}

export function exitCodeFor(findings: readonly Pick<Finding, "severity">[]): number {
  const isLoud = findings.some(({ severity }) => severity === "error" || severity === "warning");
  return isLoud ? EXIT.found : EXIT.clean;
}

export function displayPath(path: string): string {
  return relative(process.cwd(), path) || ".";
}

/** With lines and columns counted from 1. */
export function locate({ file, span }: Place): {
  file: string;
  range: { start: Point; end: Point };
} {
  const pointAt = (offset: number): Point => {
    const { line, character } = file.lines.positionAt(offset);
    return { line: line + 1, column: character + 1 };
  };
  return {
    file: displayPath(file.path),
    range: { start: pointAt(span.start), end: pointAt(span.end) },
  };
}

/** Such as `main.tf:21:3`. */
export function placeText(place: Place): string {
  const { file, range } = locate(place);
  return printable(`${file}:${range.start.line}:${range.start.column}`);
}

/** A file's text must not steer the terminal. Keeps the length, so that markers still line up. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

import { stripVTControlCharacters } from "node:util";
import type { RunError } from "../../server/src/features/run-errors";

/** From 0.15, a rule runs down the left of each message. */
const FRAME = /^[╷│╵] ?/gm;
const BEFORE_HEADING = /^(?=(?:Error|Warning): )/m;
const PLACE = /^ {2}on (?<file>.+?) line (?<line>\d+)(, in .*)?:$/m;
/** A line of the source, or of the values under it. */
const SNIPPET = /^ *(\d+:( |$)|[|│├]|with .*,$|\(source code not available\))/;

/** The errors that Terraform printed for people, as it does where it has no stream. */
export function printedErrors(stderr: string): RunError[] {
  const text = stripVTControlCharacters(stderr).replaceAll("\r\n", "\n").replace(FRAME, "");
  const errors = text.split(BEFORE_HEADING).filter((part) => part.startsWith("Error: "));
  if (errors.length > 0) return errors.map((part) => errorOf(part.slice("Error: ".length)));
  // A wrapper's complaint, or a crash.
  const firstLine = text.trim().split("\n", 1)[0];
  return firstLine ? [{ summary: firstLine, detail: "" }] : [];
}

function errorOf(part: string): RunError {
  const [summary = "", ...lines] = part.replace(PLACE, "").split("\n");
  const detail = lines
    .filter((line) => !SNIPPET.test(line))
    .join("\n")
    // Terraform wraps its prose, which would split a secret where it has a space.
    .replace(/(?<=\S)\n(?=\S)/g, " ")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const { file, line } = PLACE.exec(part)?.groups ?? {};
  return file === undefined ? { summary, detail } : { summary, detail, file, line: Number(line) };
}

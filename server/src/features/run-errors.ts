import { resolve } from "pathe";
import type { Files } from "../modules/files";
import type { ReviewNote, SourcePlace } from "../plan/review";
import type { Range } from "../syntax/lines";
import type { SourceFile } from "../syntax/source-file";

/** An error or a warning as Terraform gave it, less its snippet. Its words may still hold a secret. */
export interface RunError {
  readonly summary: string;
  readonly detail: string;
  /** Relative to the root module. */
  readonly file?: string;
  /** From 1. */
  readonly line?: number;
  /** Offsets in the file's UTF-8. Its columns count neither bytes nor UTF-16 units. */
  readonly bytes?: { readonly start: number; readonly end: number };
}

/** `files` must be as Terraform read them. */
export function noteOf(
  error: RunError,
  files: Files,
  root: string,
  redact: (text: string) => string,
): ReviewNote {
  const { summary, detail } = error;
  const message = redact(detail === "" ? summary : `${summary}: ${detail}`);
  const place = placeOf(error, files, root);
  return place ? { message, place } : { message };
}

function placeOf(
  { file, line, bytes }: RunError,
  files: Files,
  root: string,
): SourcePlace | undefined {
  const source = file === undefined ? undefined : files.read(resolve(root, file));
  if (source === undefined || line === undefined) return undefined;
  const exact = bytes && rangeOfBytes(source, bytes.start, bytes.end);
  // The bytes of an open file that is not in the snapshot may differ from those on disk.
  const range = exact?.start.line === line - 1 ? exact : rangeOfLine(source, line - 1);
  return { path: source.path, range };
}

function rangeOfBytes({ text, lines }: SourceFile, start: number, end: number): Range {
  const encoded = new TextEncoder().encode(text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const offsetOf = (byte: number): number => decoder.decode(encoded.subarray(0, byte)).length;
  return lines.rangeOf({ start: offsetOf(start), end: offsetOf(end) });
}

function rangeOfLine({ lines }: SourceFile, line: number): Range {
  const text = lines.lineText(line);
  const indent = text.length - text.trimStart().length;
  return { start: { line, character: indent }, end: { line, character: text.length } };
}

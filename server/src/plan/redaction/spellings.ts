import { jsonString } from "../../values/functions/json";
import { quotedKey } from "../../values/show";
import type { Match, TextSearch } from "./text-search";

const BASE64 = /^[A-Za-z0-9+/]{6,}={0,2}$/;
const HEX = /^[\da-f]{16,}$/i;
/** No text has these bytes, nor a byte that continues a character where none has begun. */
const BINARY = /[^\t\r\n -~\x80-\xf4]|(?:^|[ -~])[\x80-\xc1]|[\xc2-\xf4][^\x80-\xbf]/;
const ASCII = /^[\t\r\n -~]*$/;
/** A line of a key or a token, which shows as it is when `indent` or YAML breaks the whole apart. */
const LONG_WORD = /^\S{16,}$/;
/** A shorter piece of base64 could turn up by chance. */
const SHORTEST_BASE64 = 8;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The forms that a secret takes on its way through Terraform's functions and output. */
export function spellingsOf(secret: string): Set<string> {
  const trimmed = secret.trim();
  const lines = trimmed.split("\n").map((line) => line.trim());
  const written = [trimmed, ...(/[^\w.-]/.test(trimmed) ? escapedForms(trimmed) : [])];
  return new Set([
    secret,
    ...written,
    ...written.map(withoutGaps),
    ...["\n", "\r\n"].map((lineEnd) => trimmed.replace(/\r?\n/g, lineEnd)),
    ...lines.filter((line) => LONG_WORD.test(line)),
    ...base64Forms(secret),
    hexOf(bytesOf(trimmed)),
  ]);
}

/** Undefined unless the whole text is base64, and stands for text. */
export function decodeBase64(text: string): string | undefined {
  if (text.length % 4 !== 0 || !BASE64.test(text)) return undefined;
  // Most such texts are hashes or words, which give themselves away in their first bytes.
  if (BINARY.test(atob(text.slice(0, 16)))) return undefined;
  return textOfBytes(atob(text));
}

/** Undefined unless the whole text is hexadecimal, and stands for text. */
export function decodeHex(text: string): string | undefined {
  if (text.length % 2 !== 0 || !HEX.test(text)) return undefined;
  return textOfBytes(text.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16))));
}

function textOfBytes(bytes: string): string | undefined {
  if (BINARY.test(bytes)) return undefined;
  if (ASCII.test(bytes)) return bytes;
  const codes = new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
  const decoded = decoder.decode(codes);
  return decoded.includes("\ufffd") ? undefined : decoded;
}

function escapedForms(secret: string): string[] {
  const escapes = [JSON.stringify, jsonString, quotedKey].map(
    (quote) => (text: string) => quote(text).slice(1, -1),
  );
  const once = [...new Set(escapes.map((escape) => escape(secret)))];
  const twice = once.flatMap((text) => escapes.map((escape) => escape(text)));
  const inUrl = bytesOf(secret).replace(/[^\w.~-]/g, percentEscape);
  return [...once, ...twice, inUrl, inUrl.replaceAll("%20", "+"), secret.replaceAll("'", "''")];
}

function percentEscape(byte: string): string {
  return `%${hexOf(byte).toUpperCase()}`;
}

function hexOf(bytes: string): string {
  return Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
}

/** Within a longer text, the secret can start at any of three places in a group of bytes. */
function base64Forms(secret: string): string[] {
  const bytes = bytesOf(secret);
  const within = [0, 1, 2].map((skipped) => {
    const rest = bytes.slice(skipped);
    return btoa(rest.slice(0, rest.length - (rest.length % 3)));
  });
  return [btoa(bytes), ...within].filter((form) => form.length >= SHORTEST_BASE64);
}

/** UTF-8, with a character for each byte. */
function bytesOf(text: string): string {
  if (ASCII.test(text)) return text;
  return Array.from(encoder.encode(text), (byte) => String.fromCharCode(byte)).join("");
}

/** White space, also as JSON escapes it. Backslashes are bounded, so that a run of them is read once. */
const GAP = /\s+|\\{1,4}[nrt]/g;

function withoutGaps(text: string): string {
  return text.replace(GAP, "");
}

/** The matches of `shortest` characters or more that the text has once its gaps are closed. */
export function findAcrossGaps(search: TextSearch, text: string, shortest: number): Match[] {
  const closed = withoutGaps(text);
  if (closed.length === text.length) return [];
  const matches = search.findIn(closed).filter(({ start, end }) => end - start >= shortest);
  if (matches.length === 0) return [];
  const offsets = offsetsOutsideGaps(text);
  return matches.map(({ start, end }) => ({
    start: offsets[start] ?? 0,
    end: (offsets[end - 1] ?? 0) + 1,
  }));
}

function offsetsOutsideGaps(text: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const { 0: gap, index } of text.matchAll(GAP)) {
    while (at < index) offsets.push(at++);
    at += gap.length;
  }
  while (at < text.length) offsets.push(at++);
  return offsets;
}

import { withCommas } from "../../values/limits";
import { EXACT_NUMBER, isObject, type Json, type JsonObject, objectOf, textOf } from "./json";

/** A plan of 5,000 cloud resources has about 25 MB. */
export const MAX_PLAN_BYTES = 200 * 2 ** 20;
export const MAX_PLAN_DEPTH = 200;

const HOW_TO_MAKE_ONE =
  'Run "terraform plan -out=tfplan", then "terraform show -json tfplan > plan.json".';

/** What Terraform prints for people, with or without colours. */
const HUMAN_PLAN =
  /(?:Terraform|OpenTofu) (?:will perform|used the selected|planned the following)|No changes\.|Changes to Outputs:|: Refreshing state\.\.\.|Plan:.{0,12}\d+ to /;
const STREAM_LINE = /^\{"@level":/m;
const SAMPLE_LENGTH = 20_000;

/** Throws, with a message that never quotes the text, where that is not a plan which we can read. */
export function parsePlan(written: string): JsonObject {
  assertWithinSize(written.length);
  // The byte order mark counts as white space here.
  const text = written.trimStart();
  if (!text.startsWith("{") && !text.startsWith("[")) throw refusal(describeNonJson(text));
  const document = parseExactly(text);
  const stated = textOf(objectOf(document)["format_version"]) ?? "1.0";
  const [number, major] = /^(\d{1,4})\.\d{1,4}/.exec(stated) ?? [];
  if (major === "0" || major === "1") {
    if (isObject(document) && isPlan(document)) return document;
    throw refusal(describeJson(document));
  }
  const version = number === undefined ? "an unknown format version" : `format version ${number}`;
  throw new Error(
    `This plan has ${version}, and Faultline reads the versions 0.x and 1.x. Update Faultline.`,
  );
}

export function assertWithinSize(bytes: number): void {
  if (bytes <= MAX_PLAN_BYTES) return;
  throw new Error(
    `This plan is over the limit of ${MAX_PLAN_BYTES / 2 ** 20} MB. Plan a part of it with -target.`,
  );
}

function refusal(what: string): Error {
  return new Error(`${what} ${HOW_TO_MAKE_ONE}`);
}

function isPlan(document: JsonObject): boolean {
  return ["planned_values", "resource_changes", "output_changes"].some((key) => key in document);
}

function describeNonJson(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (text === "") return "This is empty, so the command that should have written a plan failed.";
  if (text.startsWith("PK\u0003\u0004")) return "This is a binary plan file, not its JSON form.";
  if (STREAM_LINE.test(sample)) return describeStream();
  if (HUMAN_PLAN.test(sample)) return "This is the text that a plan prints, not its JSON form.";
  if (sample.includes('{"format_version":'))
    return "This has other text before the plan's JSON, as a wrapper around Terraform prints it.";
  return "This is not JSON, so it is not a plan that can be read.";
}

function describeStream(): string {
  return 'This is the log that "terraform plan -json" streams, which holds no values.';
}

function describeJson(json: Json): string {
  const has = (key: string): boolean => isObject(json) && key in json;
  if (has("@level")) return describeStream();
  if (has("encrypted_data")) return "This is an encrypted state or plan file.";
  if (has("lineage") || (has("serial") && has("version")))
    return "This is a state file, not a plan.";
  if (has("provider_schemas")) return "This is a list of provider schemas, not a plan.";
  if (has("format_version") && (has("values") || Object.keys(json ?? {}).length === 1))
    return 'This is a state, not a plan: "terraform show -json" prints that when it is given no plan file.';
  return "This is JSON, but not a Terraform plan.";
}

export function parseExactly(text: string): Json {
  const { exactText, isCutOff } = scan(text);
  try {
    return JSON.parse(exactText) as Json;
  } catch {
    // The parser's own message quotes the text, which may be a secret.
    if (STREAM_LINE.test(text.slice(0, SAMPLE_LENGTH))) throw refusal(describeStream());
    throw refusal(
      isCutOff
        ? `This JSON is cut off after ${withCommas(text.length)} characters.`
        : "This is not valid JSON: it is damaged, or has other text in it.",
    );
  }
}

const [QUOTE, BACKSLASH, MINUS, ZERO, NINE] = [0x22, 0x5c, 0x2d, 0x30, 0x39];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|-/y;

/**
 * Checks the depth, and wraps each number that a double would change. The native parser then does the
 * rest, many times faster than one in JavaScript, and keeps a key named `__proto__`.
 */
function scan(text: string): { exactText: string; isCutOff: boolean } {
  let exactText = "";
  let copiedTo = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > MAX_PLAN_DEPTH)
        throw new Error(`This JSON is nested over the limit of ${MAX_PLAN_DEPTH} levels.`);
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      depth--;
    } else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      NUMBER.lastIndex = at;
      const digits = NUMBER.exec(text)?.[0] ?? "-";
      if (digits !== "-" && String(Number(digits)) !== digits) {
        exactText += text.slice(copiedTo, at) + JSON.stringify({ [EXACT_NUMBER]: digits });
        copiedTo = at + digits.length;
      }
      at += digits.length - 1;
    }
  }
  return { exactText: exactText + text.slice(copiedTo), isCutOff: depth > 0 };
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

import { withCommas } from "../../values/limits";
import { isObject, type Json, type JsonObject, objectOf, textOf } from "./json";
import { scan } from "./scan";

/** A plan of 5,000 cloud resources has about 25 MB. */
export const MAX_PLAN_BYTES = 200 * 2 ** 20;

const HOW_TO_MAKE_ONE =
  'Run "terraform plan -out=tfplan", then "terraform show -json tfplan > plan.json".';

const IS_STREAM = 'This is the log that "terraform plan -json" streams, which holds no values.';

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
  if (STREAM_LINE.test(sample)) return IS_STREAM;
  if (HUMAN_PLAN.test(sample)) return "This is the text that a plan prints, not its JSON form.";
  if (sample.includes('{"format_version":'))
    return "This has other text before the plan's JSON, as a wrapper around Terraform prints it.";
  return "This is not JSON, so it is not a plan that can be read.";
}

function describeJson(json: Json): string {
  const has = (key: string): boolean => isObject(json) && key in json;
  if (has("@level")) return IS_STREAM;
  if (has("encrypted_data")) return "This is an encrypted state or plan file.";
  if (has("lineage") || (has("serial") && has("version")))
    return "This is a state file, not a plan.";
  if (has("provider_schemas")) return "This is a list of provider schemas, not a plan.";
  if (has("format_version") && (has("values") || Object.keys(json ?? {}).length === 1))
    return 'This is a state, not a plan: "terraform show -json" prints that when it is given no plan file.';
  return "This is JSON, but not a Terraform plan.";
}

function parseExactly(text: string): Json {
  const { exactText, isCutOff } = scan(text);
  try {
    return JSON.parse(exactText) as Json;
  } catch {
    // The parser's own message quotes the text, which may be a secret.
    if (STREAM_LINE.test(text.slice(0, SAMPLE_LENGTH))) throw refusal(IS_STREAM);
    throw refusal(
      isCutOff
        ? `This JSON is cut off after ${withCommas(text.length)} characters.`
        : "This is not valid JSON: it is damaged, or has other text in it.",
    );
  }
}

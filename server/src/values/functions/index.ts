import type { Builtin } from "./builtin";
import { CONVERSION_FUNCTIONS } from "./conversions";
import { CSV_FUNCTIONS } from "./csv";
import { ENCODING_FUNCTIONS } from "./encoding";
import { FORMAT_FUNCTIONS } from "./format";
import { DIGESTS, HASH_FUNCTIONS } from "./hashes";
import { JSON_FUNCTIONS } from "./json";
import { LIST_FUNCTIONS } from "./lists";
import { MAP_FUNCTIONS } from "./maps";
import { NETWORK_FUNCTIONS } from "./network";
import { NUMBER_FUNCTIONS } from "./numbers";
import { PATH_FUNCTIONS } from "./paths";
import { REGEX_FUNCTIONS } from "./regex";
import { MARK_FUNCTIONS } from "./sensitivity";
import { SET_FUNCTIONS } from "./sets";
import { STRING_FUNCTIONS } from "./strings";
import { TIME_FUNCTIONS } from "./time";

/** The functions whose result follows from the values of their arguments. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({
    ...CONVERSION_FUNCTIONS,
    ...CSV_FUNCTIONS,
    ...ENCODING_FUNCTIONS,
    ...FORMAT_FUNCTIONS,
    ...HASH_FUNCTIONS,
    ...JSON_FUNCTIONS,
    ...LIST_FUNCTIONS,
    ...MAP_FUNCTIONS,
    ...NETWORK_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...PATH_FUNCTIONS,
    ...REGEX_FUNCTIONS,
    ...SET_FUNCTIONS,
    ...STRING_FUNCTIONS,
    ...TIME_FUNCTIONS,
  }),
);

/** Known only after apply, and two calls with the same arguments may differ. */
export const IMPURE_FUNCTIONS: ReadonlySet<string> = new Set(["bcrypt", "timestamp", "uuid"]);

/** The same for the same arguments throughout a run, but we never know the result. */
export const OPAQUE_FUNCTIONS: ReadonlySet<string> = new Set([
  "abspath",
  "base64gunzip",
  "base64gzip",
  "ephemeralasnull",
  "plantimestamp",
  "rsadecrypt",
]);

/** These need the syntax of their arguments, or files, so the evaluator holds them. */
const CONTEXTUAL_FUNCTIONS = [
  "can",
  "convert",
  "file",
  "filebase64",
  "fileexists",
  "fileset",
  "templatefile",
  "templatestring",
  "try",
  "type",
  ...Object.keys(DIGESTS).map((digest) => `file${digest}`),
];

/** Every built-in of any version of Terraform or OpenTofu. */
export const FUNCTION_NAMES: ReadonlySet<string> = new Set([
  ...BUILTINS.keys(),
  ...MARK_FUNCTIONS.keys(),
  ...IMPURE_FUNCTIONS,
  ...OPAQUE_FUNCTIONS,
  ...CONTEXTUAL_FUNCTIONS,
]);

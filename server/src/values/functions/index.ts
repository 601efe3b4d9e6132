import type { Builtin } from "./builtin";
import { CONVERSION_FUNCTIONS } from "./conversions";
import { FORMAT_FUNCTIONS } from "./format";
import { LIST_FUNCTIONS } from "./lists";
import { MAP_FUNCTIONS } from "./maps";
import { NUMBER_FUNCTIONS } from "./numbers";
import { REGEX_FUNCTIONS } from "./regex";
import { STRING_FUNCTIONS } from "./strings";

/** The functions whose result follows from the values of their arguments. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({
    ...CONVERSION_FUNCTIONS,
    ...FORMAT_FUNCTIONS,
    ...LIST_FUNCTIONS,
    ...MAP_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...REGEX_FUNCTIONS,
    ...STRING_FUNCTIONS,
  }),
);

/** Two calls with the same arguments may differ. */
export const IMPURE_FUNCTIONS: ReadonlySet<string> = new Set(["bcrypt", "timestamp", "uuid"]);

const OTHER_FUNCTIONS = `abspath base64decode base64encode base64gunzip base64gzip base64sha256
  base64sha512 basename can cidrcontains cidrhost cidrnetmask cidrsubnet cidrsubnets convert
  csvdecode dirname ephemeralasnull file filebase64 filebase64sha256 filebase64sha512 fileexists
  filemd5 fileset filesha1 filesha256 filesha512 formatdate issensitive jsondecode jsonencode md5
  nonsensitive pathexpand plantimestamp rsadecrypt sensitive setintersection setproduct setsubtract
  setunion sha1 sha256 sha512 templatefile templatestring textdecodebase64 textencodebase64 timeadd
  timecmp try type urldecode urlencode uuidv5 yamldecode yamlencode`.split(/\s+/);

/** Every built-in of any version of Terraform or OpenTofu. */
export const FUNCTION_NAMES: ReadonlySet<string> = new Set([
  ...BUILTINS.keys(),
  ...IMPURE_FUNCTIONS,
  ...OTHER_FUNCTIONS,
]);

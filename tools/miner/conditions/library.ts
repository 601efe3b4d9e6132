/** What Go's functions, and the methods of the SDK's sets and raw values, are in Terraform's language. */
import { Results, Struct, UNKNOWN, type Value } from "../go/values";
import { and, apply, choose, Formula, keyPart, not, operate, textOf } from "./formula";
import { elementOf, isNonZero } from "./references";

type Translation = (...args: Value[]) => Value;

export const ERROR = new Struct({ name: "error" });

const same: Translation = (value) => value;
const named =
  (name: string): Translation =>
  (...args) =>
    apply(name, ...args);
const isEmpty = (collection: Value): Value => operate("==", apply("length", collection), 0);

function parsedNumber(text: Value): Results {
  const number = apply("tonumber", text);
  return new Results([apply("try", number, 0), choose(apply("can", number), null, ERROR)]);
}

function formattedKey(format: Value, ...args: Value[]): Value {
  const parts = args.map(keyPart);
  if (typeof format !== "string" || parts.includes(undefined)) return UNKNOWN;
  return format.replaceAll(/%[sdv]/g, () => parts.shift() ?? "");
}

function splitOnceAfter(text: Value, separator: Value, count: Value): Value {
  if (count !== 2 || typeof separator !== "string" || !/^[\w/]+$/.test(separator)) return UNKNOWN;
  const halves = apply("regex", `^(.*?${separator})(.*)$`, text);
  return choose(apply("strcontains", text, separator), halves, [text]);
}

/** A number that sorts as the version does. */
function rankOf(version: Value): Formula {
  const parts = apply("regexall", "\\d+", version);
  return new Formula(`sum([for at, part in ${textOf(parts)} : part * pow(1000, 4 - at)])`, "sum");
}

/** By the last name of the package's path. Each is asked only where some argument is a formula. */
export const FUNCTIONS: ReadonlyMap<string, Translation> = new Map(
  Object.entries<Translation>({
    len: named("length"),
    string: same,
    int: same,
    int32: same,
    int64: same,
    float64: same,
    "aws.String": same,
    "aws.StringValue": same,
    "aws.ToString": same,
    "fmt.Sprintf": formattedKey,
    "pointer.From": same,
    "pointer.To": same,
    "reflect.DeepEqual": (left, right) => operate("==", left, right),
    "semver.LessThan": (left, right) => operate("<", rankOf(left), rankOf(right)),
    "slices.Contains": named("contains"),
    "strconv.Atoi": parsedNumber,
    "strconv.Itoa": (position) => keyPart(position) ?? UNKNOWN,
    "strconv.ParseFloat": parsedNumber,
    "strconv.ParseInt": parsedNumber,
    "strings.Contains": named("strcontains"),
    "strings.EqualFold": (left, right) => operate("==", lower(left), lower(right)),
    "strings.HasPrefix": named("startswith"),
    "strings.HasSuffix": named("endswith"),
    "strings.Replace": (text, old, fresh, count) =>
      count === -1 ? apply("replace", text, old, fresh) : UNKNOWN,
    "strings.ReplaceAll": named("replace"),
    "strings.Split": (text, separator) => apply("split", separator, text),
    "strings.SplitAfterN": splitOnceAfter,
    "strings.ToLower": lower,
    "strings.ToUpper": named("upper"),
    "strings.TrimPrefix": named("trimprefix"),
    "strings.TrimSpace": named("trimspace"),
    "strings.TrimSuffix": named("trimsuffix"),
  }),
);

function lower(text: Value): Value {
  return typeof text === "string" ? text.toLowerCase() : apply("lower", text);
}

/** A zero value may have been written out, and a default hides that nothing was. */
function isNull(value: Value): Value {
  const { field, path } = (value instanceof Formula && value.subject) || {};
  if (path === "") return false;
  const isFilledIn = field?.computed ?? field?.hasDefaultFunction ?? field?.default !== undefined;
  return and(isFilledIn || not(isNonZero(value)), UNKNOWN);
}

function areEqual(left: Value, right: Value): Value {
  const isSet = (value: Value): boolean =>
    value instanceof Formula && value.operator.startsWith("set");
  if (!isSet(left) && !isSet(right)) return operate("==", left, right);
  return and(
    isEmpty(apply("setsubtract", left, right)),
    isEmpty(apply("setsubtract", right, left)),
  );
}

/** The receiver comes first. A value that is not known leaves the whole condition unknown, so here each is. */
export const METHODS: ReadonlyMap<string, Translation> = new Map(
  Object.entries<Translation>({
    AsString: same,
    AsValueMap: same,
    AsValueSlice: same,
    Contains: named("contains"),
    Difference: named("setsubtract"),
    Equal: areEqual,
    Equals: areEqual,
    False: not,
    GetAttr: (object, name) => elementOf(object, name),
    Intersection: named("setintersection"),
    IsKnown: () => true,
    IsNull: isNull,
    IsUnknown: () => false,
    IsWhollyKnown: () => true,
    Len: named("length"),
    LengthInt: named("length"),
    List: same,
    True: same,
    ValueBool: same,
    ValueInt32: same,
    ValueInt64: same,
    ValueString: same,
  }),
);

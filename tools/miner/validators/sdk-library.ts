/** When each of the ready-made validators of the plugin SDK and the plugin framework takes a value. */
import type { Format } from "../../../server/src/knowledge/validators";
import { and, not, operate, or } from "../conditions/formula";
import { stringsOf, Struct, UNKNOWN, type Value } from "../go/values";
import { isJsonOrEmpty } from "./go-library";
import {
  checked,
  hasFormat,
  holdsAnyOf,
  isOneOf,
  matches,
  Term,
  type TermType,
  validatorOf,
} from "./terms";

/** When the validator, which may be any function, takes the term. */
export type Takes = (validator: Value, term: Term) => Value;

/** `args` are those that the validator was made with. */
type Model = (term: Term, args: readonly Value[], takes: Takes) => Value;

const DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

const between: Model = (term, [min = UNKNOWN, max = UNKNOWN]) =>
  and(operate(">=", term, min), operate("<=", term, max));
const atLeast: Model = (term, [min = UNKNOWN]) => operate(">=", term, min);
const atMost: Model = (term, [max = UNKNOWN]) => operate("<=", term, max);
const inList: Model = (term, [list, anyCase]) => isOneOf(term, list, anyCase);
const amongArguments: Model = (term, args) => isOneOf(term, [...args]);
const amongInAnyCase: Model = (term, args) => isOneOf(term, [...args], true);
const matching: Model = (term, [regexp]) =>
  regexp instanceof Struct ? matches(term, regexp.get("pattern")) : UNKNOWN;
const all: Model = (term, args, takes) => and(...args.map((each) => takes(each, term)));
const any: Model = (term, args, takes) =>
  args.length === 0 ? UNKNOWN : or(...args.map((each) => takes(each, term)));
const notEmpty: Model = (term) => operate("!=", term, term.type === "text" ? "" : 0);

const format =
  (name: Format): Model =>
  (term) =>
    hasFormat(term, name);
const given =
  (model: Model, ...first: Value[]): Model =>
  (term, args, takes) =>
    model(term, [...first, ...args], takes);
const on =
  (part: (term: Term) => Term, model: Model): Model =>
  (term, ...rest) =>
    model(part(term), ...rest);
const negated =
  (model: Model): Model =>
  (...args) =>
    not(model(...args));

const length = (term: Term): Term => term.length;
const characters = (term: Term): Term => term.after("integer", ["characters"]);
const keys = (term: Term): Term => term.after("list", ["keys"]);
const trimmed = (term: Term): Term => term.after("text", ["trimSpace"]);

const each =
  (model: Model, type: TermType = "text"): Model =>
  (term, ...rest) => {
    const element = validatorOf(model(new Term(type), ...rest));
    return element ? and(checked(term, { kind: "each", element }), UNKNOWN) : UNKNOWN;
  };

const url: Model = (term, [list]) => {
  const schemes = stringsOf(list);
  return schemes ? checked(term, { kind: "url", schemes }) : UNKNOWN;
};

const network: Model = (term, ...rest) => {
  const bits = term.after("list", ["split", "/"]).after("text", ["element", 1]);
  return and(hasFormat(term, "network"), between(bits.after("integer", ["number"]), ...rest));
};

const addressRange: Model = (term, ...rest) => {
  const ends = term.after("list", ["split", "-"]);
  return and(operate("==", ends.length, 2), each(format("ip"))(ends, ...rest));
};

const SDK: Readonly<Record<string, Model>> = {
  All: all,
  AllDiag: all,
  Any: any,
  AnyDiag: any,
  CIDRNetwork: network,
  FloatAtLeast: atLeast,
  FloatAtMost: atMost,
  FloatBetween: between,
  IntAtLeast: atLeast,
  IntAtMost: atMost,
  IntBetween: between,
  IntDivisibleBy: (term, [divisor = UNKNOWN]) => operate("==", operate("%", term, divisor), 0),
  IntInSlice: inList,
  IntNotInSlice: negated(inList),
  IsCIDR: format("cidr"),
  IsCIDRNetwork: network,
  IsDayOfTheWeek: given(inList, DAYS),
  IsIPAddress: format("ip"),
  IsIPv4Address: format("ipv4"),
  IsIPv4Range: addressRange,
  // It takes an address of either version.
  IsIPv6Address: format("ip"),
  IsMonth: given(inList, MONTHS),
  IsPortNumber: given(between, 1, 65535),
  IsPortNumberOrZero: given(between, 0, 65535),
  IsRFC3339Time: format("time"),
  IsURLWithHTTPS: given(url, ["https"]),
  IsURLWithHTTPorHTTPS: given(url, ["http", "https"]),
  IsURLWithScheme: url,
  IsUUID: format("uuid"),
  MapKeyLenBetween: on(keys, each(on(length, between))),
  MapKeyMatch: on(keys, each(matching)),
  MapValueLenBetween: each(on(length, between)),
  MapValueMatch: each(matching),
  NoZeroValues: notEmpty,
  SingleIP: format("ip"),
  StringDoesNotContainAny: (term, [list]) => not(holdsAnyOf(term, list)),
  StringDoesNotMatch: negated(matching),
  StringInSlice: inList,
  StringIsBase64: (term) => and(operate("!=", term, ""), hasFormat(term, "base64")),
  StringIsEmpty: negated(notEmpty),
  StringIsJSON: isJsonOrEmpty,
  StringIsNotEmpty: notEmpty,
  StringIsNotWhiteSpace: on(trimmed, notEmpty),
  StringIsValidRegExp: format("regexp"),
  StringLenBetween: on(length, between),
  StringMatch: matching,
  StringNotInSlice: negated(inList),
  ToDiagFunc: all,
  ValidateJsonString: isJsonOrEmpty,
  ValidateRFC3339TimeString: format("time"),
  ValidateRegexp: format("regexp"),
};

/** A name means the same in each of its packages: `stringvalidator`, `listvalidator` and so on. */
const FRAMEWORK: Readonly<Record<string, Model>> = {
  All: all,
  Any: any,
  AnyWithAllWarnings: any,
  AtLeast: atLeast,
  AtMost: atMost,
  Between: between,
  KeysAre: on(keys, each(all)),
  LengthAtLeast: on(length, atLeast),
  LengthAtMost: on(length, atMost),
  LengthBetween: on(length, between),
  NoneOf: negated(amongArguments),
  NoneOfCaseInsensitive: negated(amongInAnyCase),
  OneOf: amongArguments,
  OneOfCaseInsensitive: amongInAnyCase,
  RegexMatches: matching,
  SizeAtLeast: on(length, atLeast),
  SizeAtMost: on(length, atMost),
  SizeBetween: on(length, between),
  UTF8LengthAtLeast: on(characters, atLeast),
  UTF8LengthAtMost: on(characters, atMost),
  UTF8LengthBetween: on(characters, between),
  ValueFloat64sAre: each(all, "float"),
  ValueInt32sAre: each(all, "integer"),
  ValueInt64sAre: each(all, "integer"),
  ValueStringsAre: each(all),
};

const inAnyCase: Model = (term, [list]) => isOneOf(term, list, true);

/** aws's generic ones, whose one argument is here the values of their type, and the framework's types that validate. */
const OTHERS: Readonly<Record<string, Model>> = {
  "enum.FrameworkValidate": inList,
  "enum.FrameworkValidateIgnoreCase": inAnyCase,
  "enum.Validate": inList,
  "enum.ValidateIgnoreCase": inAnyCase,
  "fwtypes.ListOfStringEnumType": each(inList),
  "fwtypes.SetOfStringEnumType": each(inList),
  "fwtypes.StringEnumType": inList,
  "jsontypes.ExactType": format("json"),
  "jsontypes.NormalizedType": format("json"),
  "timetypes.RFC3339Type": format("time"),
  "types.arnType": format("arn"),
  "types.cidrBlockType": format("network"),
  "types.iamPolicyType": format("json"),
};

const MODELS = new Map([
  ...Object.entries(SDK).map(([name, model]) => [`validation.${name}`, model] as const),
  ...Object.entries(FRAMEWORK).map(([name, model]) => [`validator.${name}`, model] as const),
  ...Object.entries(OTHERS),
]);

export function modelOf(name: string | undefined): Model | undefined {
  return MODELS.get(name?.replace(/^[a-z\d]+(?=validator\.)/, "") ?? "");
}

/** The others return warnings and errors. */
export function returnsDiagnostics(name: string): boolean {
  return /Diag|^enum\.|^validation\.Map/.test(name);
}

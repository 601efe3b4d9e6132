/** What Go's functions, and the parsers that providers share, make of a term. */
import { RE2JS } from "re2js";
import { ARN_PARTS, type Format } from "../../../server/src/knowledge/validators";
import {
  and,
  choose,
  Formula,
  inBranches,
  nilUnless,
  not,
  operate,
  or,
} from "../conditions/formula";
import { GoMap, Native, Results, Struct, Unknown, UNKNOWN, type Value } from "../go/values";
import { checked, hasFormat, holdsAnyOf, isOneOf, matches, Term, termOf } from "./terms";

type Translation = (term: Term, ...rest: Value[]) => Value;

export function structOf(name: string, fields: Readonly<Record<string, Value>>): Struct {
  return new Struct({ name }, undefined, new Map(Object.entries(fields)));
}

/** A function of which only the first argument matters. */
export function onTerm(translate: Translation): Native {
  return new Native((args) =>
    inBranches(args, (first, ...rest) => {
      const term = termOf(first);
      return term ? translate(term, ...rest) : UNKNOWN;
    }),
  );
}

export function regexpOf(pattern: string): Struct {
  const match = onTerm((term) => matches(term, pattern));
  const submatches = onTerm((term) => {
    const groups = Array.from({ length: RE2JS.compile(pattern).groupCount() + 1 }, () => UNKNOWN);
    return choose(matches(term, pattern), groups, null);
  });
  const methods = { Match: match, MatchString: match, FindStringSubmatch: submatches };
  return structOf("regexp", { pattern, ...methods });
}

const same: Translation = (term) => term;

const parsing =
  (format: Format): Translation =>
  (term) =>
    new Results([UNKNOWN, errorUnless(hasFormat(term, format))]);

const withText =
  (translate: (term: Term, text: string) => Value): Translation =>
  (term, text) =>
    typeof text === "string" && term.type === "text" ? translate(term, text) : UNKNOWN;

export function errorUnless(condition: Value): Value {
  return nilUnless(not(condition));
}

/** It fails unless the condition holds, and may fail if it does. */
function errorAtLeastUnless(condition: Value): Value {
  return errorUnless(and(condition, UNKNOWN));
}

function parsedInteger(term: Term, base: Value = 10): Value {
  if (base !== 10) return UNKNOWN;
  return new Results([term.after("integer", ["number"]), errorUnless(hasFormat(term, "integer"))]);
}

function parsedUrl(term: Term): Results {
  const url = structOf("url", {
    Scheme: term.after("text", ["url", "scheme"]),
    Host: term.after("text", ["url", "host"]),
    Path: term.after("text", ["url", "path"]),
  });
  return new Results([url, errorUnless(hasFormat(term, "url"))]);
}

function parsedArn(term: Term): Results {
  const names = ["Partition", "Service", "Region", "AccountID", "Resource"];
  const parts = ARN_PARTS.map((part, at) => [names[at], term.after("text", ["arn", part])]);
  const arn = structOf("arn", Object.fromEntries(parts) as Record<string, Value>);
  return new Results([arn, errorUnless(hasFormat(term, "arn"))]);
}

function parsedCidr(term: Term): Results {
  const ip = structOf("ip", { To4: new Native(() => nilUnless(hasFormat(term, "ipv4-cidr"))) });
  return new Results([ip, UNKNOWN, errorUnless(hasFormat(term, "cidr"))]);
}

/** azurerm's older parser, which takes any pairs of key and value. Its callers ask for the keys. */
function parsedAzureId(term: Term): Results {
  const segment = withText((_, key) => {
    const isThere = checked(term, { kind: "contains", text: `/${key}/` });
    return new Results([UNKNOWN, errorAtLeastUnless(isThere)]);
  });
  const id = structOf("id", { PopSegment: new Native((args) => segment(term, ...args)) });
  return new Results([id, errorUnless(hasFormat(term, "azure-id"))]);
}

/** Its newer one, which takes exactly the segments of one type of id. */
export function azureIdParser(segments: Value | undefined): Value {
  const parts = Array.isArray(segments) ? segments.map(segmentText) : [];
  if (parts.length === 0 || parts.includes(undefined)) return UNKNOWN;
  const template = `/${parts.join("/")}`.replace(/^\/(?=\{scope\.\.\.\})/, "");
  const parse = onTerm((term, anyCase) => {
    const check = {
      kind: "resourceId",
      template,
      anyCase: anyCase !== false || undefined,
    } as const;
    return new Results([UNKNOWN, errorUnless(checked(term, check))]);
  });
  return structOf("parser", { Parse: parse });
}

function segmentText(segment: Value): string | undefined {
  if (!(segment instanceof Struct)) return undefined;
  const [type, fixed, name] = ["Type", "FixedValue", "Name"].map((key) => segment.get(key));
  if (typeof type !== "string" || typeof name !== "string" || type === "DataPlane")
    return undefined;
  if (type === "Scope") return "{scope...}";
  return typeof fixed === "string" ? fixed : `{${name}}`;
}

/** Takes `len(x) - 1` for -1. */
function positionIn(term: Term, position: Value | undefined): number | undefined {
  if (typeof position === "number") return position;
  const [whole, back] = position instanceof Formula ? position.operands : [];
  const isFromEnd = position instanceof Formula && position.operator === "-";
  const isOwnLength = whole instanceof Term && whole.text === term.length.text;
  return isFromEnd && isOwnLength && typeof back === "number" && back > 0 ? -back : undefined;
}

function element(term: Term, key: Value): Value {
  const position = term.type === "map" ? undefined : positionIn(term, key);
  return position === undefined ? UNKNOWN : term.after("text", ["element", position]);
}

function slice(term: Term, from: Value, to: Value): Value {
  const [start, end] = [positionIn(term, from ?? 0), to === null ? null : positionIn(term, to)];
  if (start === undefined || end === undefined || term.type !== "text") return UNKNOWN;
  return term.after("text", ["slice", start, end]);
}

const removing: Translation = (term, text, replacement, count = -1) =>
  typeof text === "string" && replacement === "" && count === -1
    ? term.after("text", ["remove", text])
    : UNKNOWN;

/** By the last name of the package's path. A method begins with a dot. The term is the first argument. */
const ON_FIRST: Readonly<Record<string, Translation>> = {
  "[]": element,
  "[:]": slice,
  "[]rune": (term) => term.after("list", ["split", ""]),
  len: (term) => term.length,
  string: (term) => (term.type === "text" ? term : UNKNOWN),
  int: (term) => (term.type === "integer" ? term : UNKNOWN),
  int32: (term) => (term.type === "integer" ? term : UNKNOWN),
  int64: (term) => (term.type === "integer" ? term : UNKNOWN),
  float64: same,
  ".IsNull": () => false,
  ".ValueFloat64": same,
  "arn.IsARN": (term) => hasFormat(term, "arn"),
  "arn.Parse": parsedArn,
  "datetime.Parse": parsing("iso-time"),
  "json.Unmarshal": (term) => errorAtLeastUnless(hasFormat(term, "json")),
  "json.Valid": (term) => hasFormat(term, "json"),
  "mail.ParseAddress": parsing("email"),
  "net.ParseCIDR": parsedCidr,
  "net.ParseIP": (term) => nilUnless(hasFormat(term, "ip")),
  "period.Parse": parsing("iso-duration"),
  "regexp.Compile": parsing("regexp"),
  "strconv.Atoi": parsedInteger,
  "strconv.ParseFloat": (term) =>
    new Results([term.after("float", ["number"]), errorUnless(hasFormat(term, "number"))]),
  "strconv.ParseInt": parsedInteger,
  "strconv.ParseUint": parsedInteger,
  "strings.Contains": withText((term, text) => checked(term, { kind: "contains", text })),
  "strings.ContainsAny": holdsAnyOf,
  "strings.Count": withText((term, text) => term.after("integer", ["count", text])),
  "strings.EqualFold": (term, other) => isOneOf(term, [other], true),
  "strings.HasPrefix": withText((term, text) => checked(term, { kind: "startsWith", text })),
  "strings.HasSuffix": withText((term, text) => checked(term, { kind: "endsWith", text })),
  "strings.Replace": removing,
  "strings.ReplaceAll": removing,
  "strings.Split": withText((term, text) => term.after("list", ["split", text])),
  "strings.ToLower": (term) => term.after("text", ["lower"]),
  "strings.ToUpper": (term) => term.after("text", ["upper"]),
  "strings.Trim": withText((term, text) => term.after("text", ["trim", text])),
  "strings.TrimPrefix": withText((term, text) => term.after("text", ["trimPrefix", text])),
  "strings.TrimSpace": (term) => term.after("text", ["trimSpace"]),
  "strings.TrimSuffix": withText((term, text) => term.after("text", ["trimSuffix", text])),
  "structure.ExpandJsonFromString": (term) =>
    new Results([UNKNOWN, errorAtLeastUnless(hasFormat(term, "json"))]),
  "structure.NormalizeJsonString": (term) =>
    new Results([UNKNOWN, errorUnless(isJsonOrEmpty(term))]),
  "time.ParseDuration": parsing("duration"),
  "url.Parse": parsedUrl,
  "url.ParseRequestURI": (term) =>
    new Results([UNKNOWN, errorAtLeastUnless(matches(term, "^([/*]|[a-zA-Z][a-zA-Z0-9+.-]*:)"))]),
  "utf8.RuneCountInString": (term) => term.after("integer", ["characters"]),
  "uuid.ParseUUID": parsing("uuid"),
  // These are called from several packages, and from their own.
  CIDRBlocksEqual: (term) => hasFormat(term, "network"),
  ParseAzureResourceID: parsedAzureId,
  parseAzureResourceID: parsedAzureId,
};

const isNamed = (value: Value, name: string): boolean =>
  value instanceof Unknown && value.name === name;

/** The term is the second. */
const ON_SECOND: Readonly<Record<string, Translation>> = {
  "[]": (term, set) =>
    set instanceof GoMap && !set.isOpen && [...set.entries.values()].every((each) => each === true)
      ? isOneOf(term, [...set.entries.keys()])
      : UNKNOWN,
  ".DecodeString": (term, encoding) =>
    isNamed(encoding, "base64.StdEncoding") ? parsing("base64")(term) : UNKNOWN,
  "regexp.Match": (term, pattern) => new Results([matches(term, pattern), null]),
  "regexp.MatchString": (term, pattern) => new Results([matches(term, pattern), null]),
  "slices.Contains": (term, list) => isOneOf(term, list),
  "strings.EqualFold": (term, other) => isOneOf(term, [other], true),
  "time.Parse": (term, layout) =>
    isNamed(layout, "time.RFC3339") ? parsing("time")(term) : UNKNOWN,
};

export function isJsonOrEmpty(term: Term): Value {
  return or(operate("==", term, ""), hasFormat(term, "json"));
}

/** Undefined for a call that is none of these. */
export function translated(name: string, args: readonly Value[]): Value | undefined {
  const [first = null, second = null] = args;
  if (name === ".To4" || name === ".To16") return ofAddress(first, name === ".To4");
  const bare = name.replace(/^\w+\.(?=CIDRBlocksEqual|ParseAzureResourceID$)/, "");
  if (first instanceof Formula && Object.hasOwn(ON_FIRST, bare) && ON_FIRST[bare])
    return onTerm(ON_FIRST[bare]).run(args);
  if (second instanceof Formula && Object.hasOwn(ON_SECOND, name) && ON_SECOND[name])
    return onTerm(ON_SECOND[name]).run([second, first]);
  return undefined;
}

/** Of what `net.ParseIP` gave. */
function ofAddress(address: Value, isVersion4: boolean): Value | undefined {
  if (!(address instanceof Formula)) return undefined;
  const [isAddress] = address.operands;
  const term = isAddress instanceof Formula ? isAddress.operands[0] : undefined;
  if (!(term instanceof Term)) return UNKNOWN;
  return nilUnless(hasFormat(term, isVersion4 ? "ipv4" : "ip"));
}

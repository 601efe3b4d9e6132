import { type Matcher, RE2JS } from "re2js";
import { getOrCompute } from "../../common/memo";
import { badArgument, unsupported } from "../errors";
import { stayWithin } from "../limits";
import { STRING, typeOf, UNSURE } from "../type";
import { listValue, objectValue, stringValue, tupleValue, type Value } from "../value";
import { type Builtins, fixed, type Parameter } from "./builtin";
import { text } from "./parameters";
import { joinWithinLimit } from "./strings";

interface Match {
  readonly start: number;
  readonly end: number;
  /** Group zero is the whole match. A group that took no part is null. */
  readonly groups: readonly (string | null)[];
}

const A_PATTERN = "a valid pattern in Go's syntax, which has no lookaround and no backreference";
/** The library and Go may differ in the rest, such as the names of Unicode classes. */
const REFUSED_BY_GO =
  /missing closing|unexpected \)|missing argument to repetition|`\(\?(?:[=!]|<[=!])|escape sequence: `\\[1-9]`/;

const CACHED_PATTERNS = 256;
const compiled = new Map<string, RE2JS>();

function compile(source: string): RE2JS {
  if (compiled.size >= CACHED_PATTERNS) compiled.clear();
  return getOrCompute(compiled, source, () => {
    try {
      return RE2JS.compile(source);
    } catch (error) {
      const isSure = error instanceof Error && REFUSED_BY_GO.test(error.message);
      return isSure ? badArgument(A_PATTERN) : unsupported();
    }
  });
}

/** Terraform works out the result's type from it, and so refuses it while the text is still unknown. */
const pattern: Parameter<RE2JS> = {
  type: STRING,
  read(argument) {
    const source = text.read(argument);
    return source === undefined ? undefined : compile(source);
  },
};

function currentMatch(matcher: Matcher): Match {
  const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, i) => matcher.group(i));
  return { start: matcher.start(), end: matcher.end(), groups };
}

/** As in Go, an empty match right after another match does not count. */
function* matchesOf(regex: RE2JS, subject: string): Generator<Match, undefined> {
  stayWithin("regexWork", regex.programSize() * subject.length);
  const matcher = regex.matcher(subject);
  let previousEnd = -1;
  let position = 0;
  let work = 0;
  while (position <= subject.length && matcher.find(position)) {
    // Each search may read all that is left before it settles on a short match.
    work += subject.length - position;
    stayWithin("regexWork", work);
    const match = currentMatch(matcher);
    if (match.end > previousEnd) yield match;
    previousEnd = match.end;
    const nextWidth = (subject.codePointAt(match.end) ?? 0) > 0xffff ? 2 : 1;
    position = match.end + (match.start === match.end ? nextWidth : 0);
  }
}

/** A match is a string, a tuple of its groups, or an object of its named groups. */
function matchReader(regex: RE2JS): (groups: Match["groups"]) => Value {
  const names = Object.entries(regex.namedGroups());
  if (names.length > 0 && names.length !== regex.groupCount())
    badArgument("a pattern that names all of its groups, or none");
  return (groups) => {
    const group = (i: number): Value => {
      const found = groups[i];
      return typeof found === "string" ? stringValue(found) : { kind: "null", type: STRING };
    };
    if (names.length > 0) return objectValue(names.map(([name, i]) => [name, group(i)]));
    if (regex.groupCount() === 0) return group(0);
    return tupleValue(Array.from({ length: regex.groupCount() }, (_, i) => group(i + 1)));
  };
}

function findFirst(regex: RE2JS, subject: string): Value {
  const match =
    matchesOf(regex, subject).next().value ?? badArgument("a pattern that matches the text");
  return matchReader(regex)(match.groups);
}

function findAll(regex: RE2JS, subject: string): Value {
  const read = matchReader(regex);
  const found = Array.from(matchesOf(regex, subject), ({ groups }) => read(groups));
  return listValue(found, typeOf(read([])));
}

const GROUP_REFERENCE = /\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu;

/** A name is as long as possible, so `$1x` is the group "1x", which is empty. */
function expand(template: string, regex: RE2JS, { groups }: Match): string {
  return template.replace(GROUP_REFERENCE, (_, bare?: string, braced?: string) => {
    const name = bare ?? braced;
    if (name === undefined) return "$";
    const position = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : regex.namedGroups()[name];
    return groups[position ?? -1] ?? "";
  });
}

function replaceMatches(subject: string, regex: RE2JS, template: string): string {
  let result = "";
  let copied = 0;
  for (const match of matchesOf(regex, subject)) {
    stayWithin("valueSize", result.length + template.length * (match.end - match.start));
    result += subject.slice(copied, match.start) + expand(template, regex, match);
    copied = match.end;
  }
  return result + subject.slice(copied);
}

function replace(subject: string, search: string, replacement: string): string {
  if (search.length > 1 && search.startsWith("/") && search.endsWith("/")) {
    return replaceMatches(subject, compile(search.slice(1, -1)), replacement);
  }
  const pieces = search === "" ? ["", ...Array.from(subject), ""] : subject.split(search);
  return joinWithinLimit(pieces, replacement);
}

export const REGEX_FUNCTIONS: Builtins = {
  regex: fixed([pattern, text], UNSURE, findFirst),
  regexall: fixed([pattern, text], { kind: "list", element: UNSURE }, findAll),
  replace: fixed([text, text, text], STRING, replace),
};

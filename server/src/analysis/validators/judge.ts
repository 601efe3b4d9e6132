/** Holds a value against a provider's validator. Each answer is true, false, or undefined for not known. */
import { RE2JS } from "re2js";
import {
  anyOf,
  ARN_PARTS,
  type Check,
  isTest,
  type Step,
  takesOnlyEmpty,
  type Test,
  type Validator,
} from "../../knowledge/validators";
import { FORMATS, jsonErrorIn, jsonOutlineOf, urlOf } from "./formats";
import { matches, type Pieces } from "./patterns";

/** A value as the provider gets it. Undefined is one that is not known. */
export type Subject =
  | string
  | number
  | { readonly pieces: Pieces }
  | { readonly items: readonly Subject[] }
  | { readonly entries: ReadonlyMap<string, Subject> }
  /** The length of partly known text. */
  | { readonly least: number }
  | undefined;

type Answer = boolean | undefined;

export interface Breach {
  /** The least part of the validator that is broken. */
  readonly demand: Validator;
  /** The value, or the element or key of it, that breaks that. */
  readonly subject: Subject;
  readonly role?: "element" | "key";
}

export function breachOf(validator: Validator, subject: Subject): Breach | undefined {
  if (holds(validator, subject) !== false) return undefined;
  if (validator.kind === "all") {
    const breaches = validator.parts.flatMap((part) => breachOf(part, subject) ?? []);
    // The plainest says most.
    return breaches.find(({ demand }) => isTest(demand) && !isOfPart(demand)) ?? breaches[0];
  }
  if (validator.kind === "any") {
    // That it may also be empty is no help to one who has written something.
    const parts = validator.parts.filter((part) => !takesOnlyEmpty(part));
    const breaches = parts.flatMap((part) => breachOf(part, subject) ?? []);
    if (breaches.length === 1) return breaches[0];
    const demands = breaches.map(({ demand, role }, at) => (role ? parts[at] : demand));
    return { demand: anyOf(demands) ?? validator, subject };
  }
  const role = validator.kind === "each" && roleIn(validator);
  if (!role) return { demand: validator, subject };
  const inner = elementsOf(measured(validator, subject))
    ?.map((each) => breachOf(validator.element, each))
    .find(Boolean);
  return inner && { ...inner, role };
}

function isOfPart({ of = [] }: Test): boolean {
  return of.length > 1 || of.some(([name]) => name === "arn" || name === "url");
}

/** None for the parts of a text. */
function roleIn({ of }: Test): Breach["role"] {
  if (of === undefined) return "element";
  return of[0]?.[0] === "keys" ? "key" : undefined;
}

export function holds(validator: Validator, subject: Subject): Answer {
  if (!isTest(validator)) {
    const answers = validator.parts.map((part) => holds(part, subject));
    return decided(answers, validator.kind === "any");
  }
  const answer = passes(validator, measured(validator, subject));
  return answer === undefined ? undefined : answer !== Boolean(validator.not);
}

function decided(answers: readonly Answer[], decisive: boolean): Answer {
  if (answers.includes(decisive)) return decisive;
  return answers.includes(undefined) ? undefined : !decisive;
}

function passes(check: Check, subject: Subject): Answer {
  if (subject === undefined) return undefined;
  if (check.kind === "each") {
    const answers = elementsOf(subject)?.map((each) => holds(check.element, each));
    return answers && decided(answers, false);
  }
  if (check.kind === "range") {
    const { min = -Infinity, max = Infinity } = check;
    if (typeof subject === "number") return subject >= min && subject <= max;
    if (typeof subject === "string" || !("least" in subject)) return undefined;
    return subject.least > max ? false : (subject.least >= min && max === Infinity) || undefined;
  }
  if (check.kind === "multipleOf")
    return typeof subject === "number" ? subject % check.divisor === 0 : undefined;
  if (typeof subject === "number")
    return check.kind === "oneOf" ? check.values.includes(String(subject)) : undefined;
  if (typeof subject === "string") return textPasses(check, subject);
  if (!("pieces" in subject)) return undefined;
  if (check.kind === "format" && check.format === "json") {
    const outline = jsonOutlineOf(subject.pieces);
    return outline !== undefined && jsonErrorIn(outline) ? false : undefined;
  }
  const pattern = subject.pieces.some(Boolean) ? patternOf(check) : undefined;
  if (pattern === undefined) return undefined;
  const answer = matches(pattern, subject.pieces);
  const isOutline = check.kind === "format" || check.kind === "url";
  return isOutline && answer ? undefined : answer;
}

function textPasses(check: Check, text: string): Answer {
  if (check.kind === "oneOf") {
    const lower = text.toLowerCase();
    return check.values.some((each) =>
      check.anyCase ? each.toLowerCase() === lower : each === text,
    );
  }
  if (check.kind === "url") {
    const url = urlOf(text);
    return url !== undefined && url.host !== "" && check.schemes.includes(url.scheme);
  }
  const pattern = patternOf(check);
  const fits = pattern === undefined || matches(pattern, [text]);
  return fits && check.kind === "format" ? FORMATS[check.format].takes?.(text) : fits;
}

function patternOf(check: Check): string | undefined {
  const among = (texts: readonly string[]): string =>
    `(?:${texts.map((each) => RE2JS.quote(each)).join("|")})`;
  const flags = "anyCase" in check && check.anyCase ? "(?i)" : "";
  switch (check.kind) {
    case "matches":
      return check.pattern;
    case "oneOf":
      return `${flags}^${among(check.values)}$`;
    case "startsWith":
      return `^${RE2JS.quote(check.text)}`;
    case "endsWith":
      return `${RE2JS.quote(check.text)}$`;
    case "contains":
      return RE2JS.quote(check.text);
    case "url":
      return `(?i)^${among(check.schemes)}://`;
    case "format":
      return FORMATS[check.format].outline;
    case "resourceId": {
      const segments = check.template.replaceAll("{scope...}", "(?s:.+)");
      return `${flags}^${segments.replace(/^\//, "/?").replaceAll(/\{.*?\}/g, "[^/]+")}/?$`;
    }
    default:
      return undefined;
  }
}

function elementsOf(subject: Subject): readonly Subject[] | undefined {
  if (typeof subject !== "object") return undefined;
  if ("entries" in subject) return [...subject.entries.values()];
  return "items" in subject ? subject.items : undefined;
}

/** What the test looks at. */
export function measured({ of = [] }: Pick<Test, "of">, subject: Subject): Subject {
  return of.reduce(taken, subject);
}

function taken(subject: Subject, step: Step): Subject {
  if (typeof subject === "string") return ofText(subject, step);
  if (typeof subject !== "object") return undefined;
  const [name] = step;
  if ("pieces" in subject) {
    const known = subject.pieces.join("");
    if (name === "length" || name === "characters") return { least: Number(ofText(known, step)) };
    if (name !== "lower" && name !== "upper") return undefined;
    const recased = (piece?: string): string | undefined =>
      name === "lower" ? piece?.toLowerCase() : piece?.toUpperCase();
    return { pieces: subject.pieces.map(recased) };
  }
  if (step[0] === "element") return "items" in subject ? subject.items.at(step[1]) : undefined;
  if (name === "keys" && "entries" in subject) return { items: [...subject.entries.keys()] };
  return name === "length" ? elementsOf(subject)?.length : undefined;
}

const ENCODER = new TextEncoder();
const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

function ofText(text: string, step: Step): Subject {
  switch (step[0]) {
    case "length":
      return isAscii(text) ? text.length : ENCODER.encode(text).length;
    case "characters":
      return Array.from(text).length;
    case "number":
      return /^[+-]?[\d.]+$/.test(text) && !Number.isNaN(+text) ? Number(text) : undefined;
    case "lower":
      return text.toLowerCase();
    case "upper":
      return text.toUpperCase();
    case "trimSpace":
      return text.includes("\ufeff") ? undefined : text.trim();
    case "count":
      return step[1] === "" ? undefined : text.split(step[1]).length - 1;
    case "split":
      return { items: step[1] === "" ? Array.from(text) : text.split(step[1]) };
    case "remove":
      return text.replaceAll(step[1], "");
    case "trim": {
      const isKept = Array.from(text, (character) => !step[1].includes(character));
      const [first, last] = [isKept.indexOf(true), isKept.lastIndexOf(true)];
      return first < 0
        ? ""
        : Array.from(text)
            .slice(first, last + 1)
            .join("");
    }
    case "trimPrefix":
      return text.startsWith(step[1]) ? text.slice(step[1].length) : text;
    case "trimSuffix":
      return text.endsWith(step[1]) ? text.slice(0, text.length - step[1].length) : text;
    case "element":
      return isAscii(text) ? text.at(step[1]) : undefined;
    case "slice": {
      const isWithin = Math.max(Math.abs(step[1]), Math.abs(step[2] ?? 0)) <= text.length;
      return isAscii(text) && isWithin ? text.slice(step[1], step[2] ?? undefined) : undefined;
    }
    case "url":
      return urlOf(text)?.[step[1]];
    case "arn":
      return /^arn:([^:]*):([^:]*):([^:]*):([^:]*):(.*)/s.exec(text)?.[
        ARN_PARTS.indexOf(step[1]) + 1
      ];
    case "keys":
      return undefined;
  }
}

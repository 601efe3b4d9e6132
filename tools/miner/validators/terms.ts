/** Formulas about the one value that a validator is given, and the `Validator` that they come to. */
import { getOrCompute } from "../../../server/src/common/memo";
import {
  allOf,
  anyOf,
  type Check,
  type Format,
  type Step,
  type Test,
  type Validator,
} from "../../../server/src/knowledge/validators";
import { Formula, not, partsOf } from "../conditions/formula";
import type { Declaration } from "../go/source";
import { stringsOf, UNKNOWN, type Value } from "../go/values";

export type TermType = "text" | "integer" | "float" | "list" | "map";

const numbers = new Map<string, number>();

/** Stands for it in a formula's text, since a long formula is given up. */
function numberOf(data: Check | readonly Step[]): number {
  return getOrCompute(numbers, JSON.stringify(data), () => numbers.size);
}

/** The value, or the key or the element of a loop over it, and what has been done to that. */
export class Term extends Formula {
  constructor(
    readonly type: TermType,
    readonly root = "value",
    readonly steps: readonly Step[] = [],
    /** The provider's own type that it was converted to, which may have methods. */
    readonly declaration?: Declaration,
  ) {
    super(steps.length > 0 ? `${root}.s${numberOf(steps)}` : root);
  }

  after(type: TermType, step: Step): Term {
    return new Term(type, this.root, [...this.steps, step]);
  }

  get length(): Term {
    const [name, separator] = this.steps.at(-1) ?? [];
    return name === "split" && separator === ""
      ? new Term("integer", this.root, [...this.steps.slice(0, -1), ["characters"]])
      : this.after("integer", ["length"]);
  }
}

class Tested extends Formula {
  constructor(
    readonly term: Term,
    readonly check: Check,
  ) {
    super(`check${numberOf(check)}(${term.text})`, "check", [term]);
  }
}

/** Only the variables of the outermost loop are followed, and only as text. */
export function termOf(value: Value | undefined): Term | undefined {
  if (value instanceof Term) return value;
  const isLoopVariable = value instanceof Formula && /^(key|item)$/.test(value.text);
  return isLoopVariable ? new Term("text", value.text) : undefined;
}

export function checked(term: Term, check: Check): Value {
  return new Tested(term, check);
}

export function hasFormat(term: Term, format: Format): Value {
  return checked(term, { kind: "format", format });
}

export function matches(term: Term, pattern: Value | undefined): Value {
  return typeof pattern === "string" ? checked(term, { kind: "matches", pattern }) : UNKNOWN;
}

export function holdsAnyOf(term: Term, characters: Value | undefined): Value {
  if (typeof characters !== "string" || characters === "") return UNKNOWN;
  return matches(term, `[${characters.replaceAll(/[\\\]^[-]/g, "\\$&")}]`);
}

export function isOneOf(term: Term, list: Value | undefined, anyCase: Value = false): Value {
  const isPlain = Array.isArray(list) && list.every((each) => typeof each !== "object");
  if (!isPlain || list.length === 0 || typeof anyCase !== "boolean") return UNKNOWN;
  const values = [...new Set(list.map(String))].sort();
  return checked(term, { kind: "oneOf", values, anyCase: anyCase || undefined });
}

/** What the condition surely demands of `root`: whatever could not be followed is taken to hold. */
export function validatorOf(condition: Value, root = "value"): Validator | undefined {
  if (!(condition instanceof Formula)) return undefined;
  const { operator, operands } = condition;
  if (operator === "&&") return allOf(operands.map((each) => validatorOf(each, root)));
  if (operator === "||") return anyOf(operands.map((each) => validatorOf(each, root)));
  const [operand] = operands;
  const isNegated = operator === "!";
  const atom = isNegated && operand instanceof Formula ? operand : condition;
  if (atom.operator === "anytrue") return isNegated ? ofLoop(atom, root) : undefined;
  const found = testIn(atom);
  if (found?.term.root !== root || (isNegated && found.test.kind === "each")) return undefined;
  const { term, test } = found;
  const of = term.steps.length > 0 ? term.steps : undefined;
  return { ...test, of, not: isNegated !== Boolean(test.not) || undefined };
}

/** Demands that the loop's condition holds for no element. */
function ofLoop(
  { operands: [collection, body = null] }: Formula,
  root: string,
): Validator | undefined {
  const isNested = partsOf(body).some(({ operator }) => operator === "anytrue");
  if (!(collection instanceof Term) || collection.root !== root || isNested) return undefined;
  const each = (name: string, of: readonly Step[]): Validator | undefined => {
    const element = validatorOf(not(body), name);
    return element && { kind: "each", element, of: of.length > 0 ? of : undefined };
  };
  const { type, steps } = collection;
  if (type === "list") return each("item", steps);
  if (type !== "map") return undefined;
  return allOf([each("key", [...steps, ["keys"]]), each("item", steps)]);
}

interface Found {
  readonly term: Term;
  readonly test: Test;
}

const MIRRORED: Readonly<Record<string, string>> = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
};

function testIn(atom: Formula): Found | undefined {
  if (atom instanceof Tested) return { term: atom.term, test: atom.check };
  const { operator, operands } = atom;
  const [left = null, right = null] = operands;
  if (operator === "contains") {
    const [term, values] = [termOf(right), stringsOf(left)];
    return term && values && { term, test: { kind: "oneOf", values: values.toSorted() } };
  }
  const mirrored = MIRRORED[operator];
  if (mirrored === undefined) return undefined;
  return comparison(left, operator, right) ?? comparison(right, mirrored, left);
}

function comparison(left: Value, operator: string, right: Value): Found | undefined {
  const isEquality = operator === "==" || operator === "!=";
  const negation = operator === "!=" || undefined;
  if (left instanceof Formula && left.operator === "%" && right === 0 && isEquality) {
    const [term, divisor] = left.operands;
    if (!(term instanceof Term) || typeof divisor !== "number") return undefined;
    return { term, test: { kind: "multipleOf", divisor, not: negation } };
  }
  const term = termOf(left);
  if (term === undefined) return undefined;
  if (typeof right === "number") return ofNumber(term, operator, right);
  if (!isEquality || term.type !== "text") return undefined;
  if (right === "" && negation) return ofNumber(term.length, ">", 0);
  if (typeof right === "string")
    return { term, test: { kind: "oneOf", values: [right], not: negation } };
  const isItsLowerCase = termOf(right)?.text === term.after("text", ["lower"]).text;
  if (!isItsLowerCase) return undefined;
  return { term, test: { kind: "matches", pattern: "\\p{Lu}", not: !negation || undefined } };
}

function ofNumber(term: Term, operator: string, bound: number): Found | undefined {
  if (term.type !== "integer" && term.type !== "float") return undefined;
  const isCount = /^(length|characters|count)$/.test(term.steps.at(-1)?.[0] ?? "");
  const isWhole = term.type === "integer" && Number.isSafeInteger(bound);
  const range = (min?: number, max?: number): Test => ({ kind: "range", min, max });
  const equal: Test = isCount ? range(bound, bound) : { kind: "oneOf", values: [String(bound)] };
  const tests: Record<string, Test> = {
    "==": equal,
    "!=": isCount && bound === 0 ? range(1) : { ...equal, not: true },
    ">=": range(bound),
    "<=": range(undefined, bound),
    ">": isWhole ? range(bound + 1) : { ...range(undefined, bound), not: true },
    "<": isWhole ? range(undefined, bound - 1) : { ...range(bound), not: true },
  };
  const test = tests[operator];
  return test && { term, test };
}

import { LEGACY_KEY, reportModernKey } from "./legacy";
import { MAX_DEPTH } from "./limits";
import { matchNumber, parseNumber } from "./numbers";
import type { Scanner } from "./scanner";
import { parseHeredoc, parseQuoted, type TagGrammar } from "./templates";
import type {
  BinaryOperator,
  Call,
  Expression,
  ForExpression,
  Loop,
  Name,
  ObjectEntry,
  Step,
  Template,
} from "./tree";

export const IN_TAGS: TagGrammar = { expression: readExpression, loop: parseLoop };

const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  "||": 1,
  "&&": 2,
  "==": 3,
  "!=": 3,
  "<": 4,
  "<=": 4,
  ">": 4,
  ">=": 4,
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  "%": 6,
};

const KEYWORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

const BINARY_OPERATOR = /\|\||&&|[=!<>]=|[<>+\-*/%]/y;
const OPERATOR_STARTS = "|&=!<>+-*/%";

/** In 0.11 a name may start with a digit, and `a.0.1` is two indexes. */
const LEGACY_STEP = /[\p{ID_Continue}-]+/uy;

export function readExpression(scanner: Scanner): Expression {
  return scanner.nested(() => {
    const condition = parseBinary(scanner, 1);
    if (!scanner.take("?")) return condition;
    const whenTrue = readExpression(scanner);
    scanner.expect(":", "before the value for a false condition");
    const whenFalse = readExpression(scanner);
    const span = { start: condition.start, end: whenFalse.end };
    return { kind: "conditional", condition, whenTrue, whenFalse, ...span };
  });
}

function parseBinary(scanner: Scanner, lowestPrecedence: number): Expression {
  let left = parseUnary(scanner);
  for (;;) {
    if (!OPERATOR_STARTS.includes(scanner.nextChar())) return left;
    const operator = scanner.peekHere(BINARY_OPERATOR) as BinaryOperator | undefined;
    if (operator === undefined || PRECEDENCE[operator] < lowestPrecedence) return left;
    scanner.take(operator);
    const right = parseBinary(scanner, PRECEDENCE[operator] + 1);
    // A chain makes the tree as deep as it is long.
    scanner.deepen();
    left = { kind: "binary", operator, left, right, start: left.start, end: right.end };
  }
}

function parseUnary(scanner: Scanner): Expression {
  scanner.countPart();
  const operator = scanner.nextChar();
  if (operator !== "-" && operator !== "!") return parseTraversal(scanner, operator);
  const start = scanner.offset;
  scanner.take(operator);
  const operand = scanner.nested(() => parseUnary(scanner));
  return { kind: "unary", operator, operand, start, end: operand.end };
}

function parseTraversal(scanner: Scanner, first: string): Expression {
  const source = parseTerm(scanner, first);
  const next = scanner.nextChar();
  if (next !== "." && next !== "[") return source;
  // In 0.11, `[[1] [2]]` is a list of two.
  if (scanner.inLegacyStructure && scanner.skipsNewlines && source.kind === "tuple") return source;
  const steps: Step[] = [];
  let inDottedSplat = false;
  for (let step = parseStep(scanner); step; step = parseStep(scanner)) {
    if (step.kind === "splat" && step.dotted && inDottedSplat && !scanner.isLegacy) {
      scanner.report('One ".*" cannot follow another. Write "[*]".', step);
    }
    if (step.kind === "splat") inDottedSplat = step.dotted;
    if (step.kind === "index" && !step.dotted) inDottedSplat = false;
    scanner.countPart();
    // Each step is taken on the result of those before it, as an operator is.
    if (steps.push(step) > MAX_DEPTH) scanner.failAsTooDeep();
  }
  if (steps.length === 0) return source;
  return { kind: "traversal", source, steps, start: source.start, end: scanner.tokenEnd };
}

function parseStep(scanner: Scanner): Step | undefined {
  const char = scanner.nextChar();
  const start = scanner.offset;
  if (char !== "[" && (char !== "." || scanner.seesHere("..."))) return undefined;
  scanner.advance(1);
  return char === "[" ? parseBracketStep(scanner, start) : parseDottedStep(scanner, start);
}

/** Line breaks are white space around an index, but not around the star of a splat. */
function parseBracketStep(scanner: Scanner, start: number): Step {
  if (scanner.take("*")) {
    scanner.expect("]", "to close the splat");
    return { kind: "splat", dotted: false, start, end: scanner.tokenEnd };
  }
  return scanner.nested(() => {
    const key = readExpression(scanner);
    scanner.expect("]", "to close the index");
    return { kind: "index", key, dotted: false, start, end: scanner.tokenEnd };
  }, true);
}

function parseDottedStep(scanner: Scanner, start: number): Step | undefined {
  const name = scanner.isLegacy ? undefined : scanner.identifier();
  if (name) return { kind: "member", name: name.text, start, end: name.end };
  if (scanner.take("*")) return { kind: "splat", dotted: true, start, end: scanner.tokenEnd };
  const token = scanner.isLegacy ? scanner.match(LEGACY_STEP) : matchNumber(scanner);
  if (token === undefined) {
    scanner.fail('Expected an attribute name after ".".');
    return undefined;
  }
  const { text, end } = token;
  if (scanner.isLegacy && /\D/.test(text)) return { kind: "member", name: text, start, end };
  if (text.includes(".")) scanner.report('Two indexes in a row need brackets: "[0][1]".', token);
  const key: Expression = { kind: "number", digits: text, start: token.start, end };
  return { kind: "index", key, dotted: true, start, end };
}

function parseTerm(scanner: Scanner, first: string): Expression {
  const start = scanner.offset;
  if (first === '"' && scanner.take('"')) return parseQuoted(scanner, start, '"', IN_TAGS);
  const name = scanner.identifier();
  if (name) return parseNamedTerm(scanner, name);
  // Before 0.7 the quotes of a string inside an interpolation were escaped.
  if (scanner.isLegacy && scanner.take('\\"')) return parseQuoted(scanner, start, '\\"', IN_TAGS);
  if (scanner.take("<<")) return parseHeredoc(scanner, start, IN_TAGS);
  if (scanner.take("[")) return parseTuple(scanner, start);
  if (scanner.take("{")) return parseObject(scanner, start);
  if (scanner.take("(")) return scanner.nested(() => parseParentheses(scanner, start), true);
  const number = parseNumber(scanner);
  if (number) return number;
  scanner.fail(scanner.sees("'") ? "Strings take double quotes." : "Expected a value.");
  return { kind: "invalid", start: scanner.tokenEnd, end: scanner.tokenEnd };
}

function parseParentheses(scanner: Scanner, start: number): Expression {
  const inner = readExpression(scanner);
  scanner.expect(")", "to close the parentheses");
  return { kind: "parentheses", inner, start, end: scanner.tokenEnd };
}

function parseNamedTerm(scanner: Scanner, name: Name): Expression {
  const next = scanner.nextChar();
  if (next === "(" || (next === ":" && scanner.seesHere("::"))) return parseCall(scanner, name);
  const { start, end } = name;
  const value = KEYWORDS.get(name.text);
  if (value === undefined) return { kind: "variable", name: name.text, start, end };
  return { kind: "keyword", value, start, end };
}

function parseCall(scanner: Scanner, firstName: Name): Call {
  let name = firstName;
  while (scanner.take("::")) {
    const part = scanner.identifier();
    if (part) name = { text: `${name.text}::${part.text}`, start: name.start, end: part.end };
    else scanner.fail('Expected a function name after "::".');
  }
  scanner.expect("(", "after the function name");
  return scanner.nested(() => {
    const args: Expression[] = [];
    let spreadsLast = false;
    while (!scanner.failed && !scanner.sees(")")) {
      args.push(readExpression(scanner));
      spreadsLast = scanner.take("...");
      if (spreadsLast || !scanner.take(",")) break;
    }
    scanner.expect(")", `to close the call of ${name.text}`);
    return { kind: "call", name, args, spreadsLast, start: name.start, end: scanner.tokenEnd };
  }, true);
}

/** In 0.11 `for` is a key like any other. */
const LEGACY_FOR_KEY = /for\s*[={".]/y;

/** Parses from after the `[`. */
function parseTuple(scanner: Scanner, start: number): Expression {
  return scanner.nested(() => {
    if (scanner.takeWord("for")) return parseFor(scanner, start, "]");
    const elements = scanner.inLegacyStructure
      ? parseLegacyElements(scanner)
      : parseElements(scanner);
    if (!scanner.take("]")) scanner.fail('Expected "," or the "]" that closes the list.');
    return { kind: "tuple", elements, start, end: scanner.tokenEnd };
  }, true);
}

function parseElements(scanner: Scanner): Expression[] {
  const elements: Expression[] = [];
  while (!scanner.failed && !scanner.sees("]") && !scanner.atEnd()) {
    elements.push(readExpression(scanner));
    if (!scanner.take(",")) break;
  }
  return elements;
}

/** 0.11 overlooks spare commas, and a missing one after an inner list. */
function parseLegacyElements(scanner: Scanner): Expression[] {
  const elements: Expression[] = [];
  while (!scanner.failed && !scanner.sees("]") && !scanner.atEnd()) {
    if (scanner.take(",")) continue;
    const element = readExpression(scanner);
    elements.push(element);
    if (element.kind !== "tuple" && !scanner.take(",")) break;
  }
  return elements;
}

/** Parses from after the `{`. */
function parseObject(scanner: Scanner, start: number): Expression {
  return scanner.nested(() => {
    scanner.skipNewlines();
    const isForKey = scanner.isLegacy && scanner.peek(LEGACY_FOR_KEY) !== undefined;
    if (!isForKey && scanner.takeWord("for")) {
      return scanner.nested(() => parseFor(scanner, start, "}"), true);
    }
    const entries: ObjectEntry[] = [];
    while (!scanner.failed && !scanner.sees("}") && !scanner.atEnd()) {
      entries.push(scanner.isLegacy ? parseLegacyEntry(scanner) : parseEntry(scanner));
      if (scanner.isLegacy) scanner.skipNewlines();
      const hasComma = scanner.take(",");
      if (!scanner.skipNewlines() && !hasComma && !scanner.isLegacy) break;
    }
    if (!scanner.take("}")) scanner.fail('Expected a new line, "," or the closing "}".');
    return { kind: "object", entries, start, end: scanner.tokenEnd };
  }, false);
}

function parseEntry(scanner: Scanner): ObjectEntry {
  let key = readExpression(scanner);
  if (key.kind === "variable" || key.kind === "keyword") {
    key = bareKey({ text: scanner.text.slice(key.start, key.end), start: key.start, end: key.end });
  }
  return parseEntryValue(scanner, key);
}

function parseEntryValue(scanner: Scanner, key: Expression): ObjectEntry {
  if (scanner.take(":")) scanner.reportModern({ start: key.start, end: scanner.tokenEnd });
  else scanner.expect("=", "after the key");
  if (scanner.isLegacy) scanner.skipNewlines();
  const value = readExpression(scanner);
  return { key, value, start: key.start, end: value.end };
}

/** 0.11 also takes `key { ... }` and `key "inner" { ... }` for nested objects. */
function parseLegacyEntry(scanner: Scanner): ObjectEntry {
  const key = parseLegacyKey(scanner);
  if (key === undefined) {
    const entry = parseEntry(scanner);
    scanner.reportModern(entry.key);
    return entry;
  }
  reportModernKey(scanner, key);
  scanner.skipNewlines();
  const start = scanner.nextStart();
  let value: Expression;
  if (scanner.take("{")) {
    value = parseObject(scanner, start);
  } else if (scanner.sees('"') || scanner.peek(LEGACY_KEY) !== undefined) {
    const entry = scanner.nested(() => parseLegacyEntry(scanner));
    if (!isBlockLike(scanner, entry)) scanner.fail('Expected "=" after the key.', key);
    value = { kind: "object", entries: [entry], start, end: entry.end };
  } else {
    return parseEntryValue(scanner, key);
  }
  return { key, value, start: key.start, end: value.end };
}

/** Several keys in a row take braces, and no `=`. */
function isBlockLike({ text }: Scanner, { key, value }: ObjectEntry): boolean {
  return value.kind === "object" && !text.slice(key.end, value.start).includes("=");
}

function parseLegacyKey(scanner: Scanner): Template | undefined {
  const start = scanner.nextStart();
  if (scanner.take('"')) return parseQuoted(scanner, start, '"', IN_TAGS);
  const name = scanner.match(LEGACY_KEY);
  return name && bareKey(name);
}

function bareKey({ text, start, end }: Name): Template {
  const parts = [{ kind: "text", text, start, end } as const];
  return { kind: "template", heredoc: false, parts, start, end };
}

/** Parses `key, value in collection`, from after the `for`. */
function parseLoop(scanner: Scanner): Loop {
  const first = parseLoopName(scanner);
  const second = scanner.take(",") ? parseLoopName(scanner) : undefined;
  if (!scanner.takeWord("in")) scanner.fail('Expected "in" after the names.');
  const collection = readExpression(scanner);
  return { keyName: second && first, valueName: second ?? first, collection };
}

function parseLoopName(scanner: Scanner): Name {
  const name = scanner.identifier();
  if (name === undefined) scanner.fail('Expected a name after "for".');
  return name ?? { text: "", start: scanner.tokenEnd, end: scanner.tokenEnd };
}

function parseFor(scanner: Scanner, start: number, closer: "]" | "}"): ForExpression {
  const loop = parseLoop(scanner);
  scanner.expect(":", "after the collection");
  const key = closer === "}" ? readExpression(scanner) : undefined;
  if (key) scanner.expect("=>", "between the key and the value");
  const value = readExpression(scanner);
  const groups = key !== undefined && scanner.take("...");
  const filter = scanner.takeWord("if") ? readExpression(scanner) : undefined;
  scanner.expect(closer, "to close the for expression");
  return { kind: "for", ...loop, key, value, groups, filter, start, end: scanner.tokenEnd };
}

import { readExpression } from "./expressions";
import { LEGACY_KEY, reportModernKey } from "./legacy";
import type { Scanner } from "./scanner";
import { parseQuoted } from "./templates";
import type { Expression, ForExpression, Loop, Name, ObjectEntry, Template } from "./tree";

/** In 0.11 `for` is a key like any other. */
const LEGACY_FOR_KEY = /for\s*[={".]/y;

/** Parses from after the `[`. */
export function parseTuple(scanner: Scanner, start: number): Expression {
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
export function parseObject(scanner: Scanner, start: number): Expression {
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
  if (scanner.take('"')) return parseQuoted(scanner, start, '"');
  const name = scanner.match(LEGACY_KEY);
  return name && bareKey(name);
}

function bareKey({ text, start, end }: Name): Template {
  const parts = [{ kind: "text", text, start, end } as const];
  return { kind: "template", heredoc: false, parts, start, end };
}

/** Parses `key, value in collection`, from after the `for`. */
export function parseLoop(scanner: Scanner): Loop {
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

import { LEGACY_KEY } from "./collections";
import { readExpression } from "./expressions";
import { indentAt, lineEndAt } from "./lines";
import type { Scanner } from "./scanner";
import { parseQuoted } from "./templates";
import type { Attribute, Block, Item, Name } from "./tree";

/** Parses one attribute or block with its line end. After a problem it skips what is left of it. */
export function parseItem(scanner: Scanner): Item | undefined {
  const start = scanner.nextStart();
  const item = parseAttributeOrBlock(scanner);
  if (scanner.isLegacy) {
    scanner.skipNewlines();
    scanner.take(",");
  } else if (!scanner.atEnd() && !scanner.sees("\n")) {
    scanner.fail("Expected a new line here.");
  }
  if (scanner.failed) scanner.resumeAt(nextSibling(scanner.text, start));
  return item;
}

function parseAttributeOrBlock(scanner: Scanner): Item | undefined {
  const name = scanner.isLegacy ? parseLabel(scanner) : scanner.identifier();
  if (name === undefined) {
    scanner.fail(unexpectedTokenMessage(scanner));
    return undefined;
  }
  if (scanner.isLegacy) scanner.skipNewlines();
  return scanner.take("=") ? parseAttribute(scanner, name) : parseBlock(scanner, name);
}

function unexpectedTokenMessage(scanner: Scanner): string {
  if (scanner.peek(/<{7}|={7}|>{7}/y)) return "This is a merge conflict marker.";
  if (scanner.sees("}")) return 'This "}" has no block to close.';
  if (scanner.sees('"')) return "The name of an argument takes no quotes.";
  return "Expected an argument or a block.";
}

function parseAttribute(scanner: Scanner, name: Name): Attribute {
  if (scanner.isLegacy) scanner.skipNewlines();
  const value = readExpression(scanner);
  return { kind: "attribute", name, value, start: name.start, end: value.end };
}

function parseBlock(scanner: Scanner, type: Name): Block | undefined {
  const labels: Name[] = [];
  for (let label = parseLabel(scanner); label; label = parseLabel(scanner)) {
    labels.push(label);
    if (scanner.isLegacy) scanner.skipNewlines();
  }
  const open = scanner.nextStart();
  if (!scanner.take("{")) {
    scanner.fail(`Expected "=" or "{" after "${type.text}".`, type);
    return undefined;
  }
  const isOneLine = !scanner.isLegacy && !scanner.sees("\n");
  const items = scanner.nested(() => (isOneLine ? parseOneLineBody(scanner) : parseBody(scanner)));
  if (isOneLine && !scanner.sees("}")) {
    scanner.fail('A one-line block holds one argument at most, and then its "}".');
  }
  if (!scanner.take("}")) scanner.fail('This block has no closing "}".', type);
  const span = { start: type.start, end: scanner.tokenEnd };
  return { kind: "block", type, labels, open, items, broken: false, ...span };
}

function parseLabel(scanner: Scanner): Name | undefined {
  const start = scanner.nextStart();
  if (!scanner.take('"'))
    return scanner.isLegacy ? scanner.match(LEGACY_KEY) : scanner.identifier();
  const { parts, end } = parseQuoted(scanner, start, '"');
  const [first] = parts;
  if (parts.every((part) => part.kind === "text")) {
    return { text: first?.kind === "text" ? first.text : "", start, end };
  }
  if (!scanner.isLegacy) scanner.report("A label cannot hold an interpolation.", { start, end });
  return { text: scanner.text.slice(start + 1, end - 1), start, end };
}

function parseOneLineBody(scanner: Scanner): Item[] {
  const name = scanner.identifier();
  if (name === undefined) return [];
  scanner.expect("=", "in a one-line block");
  return [parseAttribute(scanner, name)];
}

function parseBody(scanner: Scanner): Item[] {
  const items: Item[] = [];
  scanner.skipNewlines();
  while (!scanner.failed && !scanner.sees("}") && !scanner.atEnd()) {
    const item = parseItem(scanner);
    if (item) items.push(item);
    scanner.skipNewlines();
  }
  reportRepeatedAttributes(scanner, items);
  return items;
}

export function reportRepeatedAttributes(scanner: Scanner, items: readonly Item[]): void {
  if (scanner.isLegacy) return;
  const seen = new Set<string>();
  for (const item of items) {
    if (item.kind !== "attribute") continue;
    if (seen.has(item.name.text)) scanner.report(`"${item.name.text}" is set twice.`, item.name);
    seen.add(item.name.text);
  }
}

/**
 * Where the item at `start` seems to end. Its brackets cannot be trusted, so its indent decides:
 * the next line that starts a name at the same depth, or anything at a lesser one.
 */
function nextSibling(text: string, start: number): number {
  const indent = indentAt(text, start).length;
  const lineStart = /([ \t]*)(\S?)/y;
  let offset = lineEndAt(text, start);
  for (; offset < text.length; offset = lineEndAt(text, offset)) {
    lineStart.lastIndex = offset;
    const [, spaces = "", first = ""] = lineStart.exec(text) ?? [];
    if (first !== "" && spaces.length < indent) break;
    if (spaces.length === indent && /\w/.test(first)) break;
  }
  return offset;
}

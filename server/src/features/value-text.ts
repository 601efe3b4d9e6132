import { showKey, showValue } from "../values/show";
import { isMapping, isSequence, type Value } from "../values/value";

const INDENT = "  ";
const WIDEST_ON_ONE_LINE = 72;

/** A value as HCL, over several lines where one would be too long. Secrets are hidden. */
export function valueLines(value: Value): string[] {
  const oneLine = showValue(value);
  if (oneLine.length <= WIDEST_ON_ONE_LINE) return [oneLine];
  if (isMapping(value)) return ["{", ...entryLines(value.entries), "}"];
  if (!isSequence(value)) return [oneLine];
  return ["[", ...value.items.flatMap((item) => wrapped(INDENT, valueLines(item), ",")), "]"];
}

/** Indented `name = value` lines, with their signs in one column. */
export function entryLines(entries: Iterable<readonly [string, Value]>): string[] {
  const named = [...entries].map(([name, value]) => ({ key: showKey(name), value }));
  const width = named.reduce((widest, { key }) => Math.max(widest, key.length), 0);
  return named.flatMap(({ key, value }) =>
    wrapped(`${INDENT}${key.padEnd(width)} = `, valueLines(value), ""),
  );
}

function wrapped(before: string, lines: readonly string[], after: string): string[] {
  const last = lines.length - 1;
  return lines.map(
    (line, index) => (index === 0 ? before : INDENT) + line + (index === last ? after : ""),
  );
}

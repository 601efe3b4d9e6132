import { parseExpression } from "../syntax/parse";
import { literalText, unwrap } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Dialect, Expression } from "../syntax/tree";
import { showValue } from "../values/show";
import { stringValue } from "../values/value";
import { type Splice, textWith } from "./splice";

export function quoted(text: string): string {
  return showValue(stringValue(text));
}

export function blockText(header: string, ...lines: readonly string[]): string {
  return `${header} {\n${lines.join("\n")}\n}`;
}

export function commentText(...lines: readonly string[]): string {
  return lines.map((line) => `# ${line}`).join("\n");
}

/** An expression's code without a `"${ }"` around it, which 0.12 has no need of. */
export function bareText(
  file: SourceFile,
  expression: Expression,
  splices: readonly Splice[] = [],
): string {
  let inner = expression;
  while (inner.kind === "template" && unwrap(inner) !== inner) {
    const [part] = inner.parts;
    if (part?.kind !== "interpolation" || splices.some(({ start }) => start === part.start)) break;
    inner = part.expression;
  }
  const text = textWith(file, inner, splices);
  // A heredoc's marker must end its line.
  if (inner.kind === "template" && inner.heredoc) return `${text}\n`;
  return inner !== expression && text.includes("\n") ? `(${text})` : text;
}

/** As `bareText`, for a number that 0.11 code may have put in quotes. */
export function numberText(file: SourceFile, expression: Expression): string {
  return /^\d+$/.exec(literalText(expression) ?? "")?.[0] ?? bareText(file, expression);
}

/** The code as an argument's value: in 0.11 that takes a `"${ }"` unless it is a literal. */
export function valueText(code: string, dialect: Dialect): string {
  const { kind } = parseExpression(code, dialect).expression;
  return dialect === "modern" || kind === "number" || kind === "template" ? code : `"\${${code}}"`;
}

/** The code in parentheses if an operator or a step beside it would otherwise take it apart. */
export function operandText(code: string): string {
  const { kind } = parseExpression(code, "modern").expression;
  return kind === "binary" || kind === "conditional" || kind === "unary" ? `(${code})` : code;
}

/** The code in a form that takes an index. After a splat, one would apply to each element. */
export function indexableText(code: string): string {
  const { expression } = parseExpression(code, "modern");
  const hasSplat =
    expression.kind === "traversal" && expression.steps.some(({ kind }) => kind === "splat");
  return hasSplat ? `(${code})` : operandText(code);
}

/** How a for expression starts, up to its colon. `terraform fmt` puts no space before a parenthesis. */
export function loopText(names: string, collection: string): string {
  const code = operandText(collection);
  return `for ${names} in${code.startsWith("(") ? "" : " "}${code} :`;
}

/** The code as a part of a quoted string. */
export function fragmentText(code: string): string {
  const { expression } = parseExpression(code, "modern");
  if (expression.kind === "number") return code;
  // A sign at the end could join what follows into a `${`.
  const isPlain = expression.kind === "template" && !expression.heredoc && !/[$%]"$/.test(code);
  return isPlain ? code.slice(1, -1) : `\${${code}}`;
}

/** Fills each `{name}` of a pattern with code, and gives a quoted string. */
export function patternText(pattern: string, codeFor: (name: string) => string): string {
  return `"${pattern.replace(/\{(\w+)\}/g, (_, name: string) => fragmentText(codeFor(name)))}"`;
}

/** What stands between a block's braces. */
export function bodyText(file: SourceFile, block: Block, splices: readonly Splice[] = []): string {
  return textWith(file, { start: block.open + 1, end: block.end - 1 }, splices);
}

export function bodyOfLines(lines: readonly string[]): string {
  return `\n${lines.join("\n")}\n`;
}

export interface DynamicBlock {
  readonly type: string;
  readonly collection: string;
  readonly iterator?: string;
  /** What stands between the braces of `content`. */
  readonly body: string;
}

export function dynamicText({ type, collection, iterator = type, body }: DynamicBlock): string {
  const naming = iterator === type ? [] : [`iterator = ${iterator}`];
  return blockText(`dynamic "${type}"`, `for_each = ${collection}`, ...naming, `content {${body}}`);
}

export function repeatedText(type: string, bodies: readonly string[]): string {
  return bodies.map((body) => `${type} {${body}}`).join("\n\n");
}

/** `wanted`, or the first of `wanted_2`, `wanted_3` and so on that is free. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let suffix = 2; isTaken(name); suffix += 1) name = `${wanted}_${suffix}`;
  return name;
}

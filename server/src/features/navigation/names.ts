import { keyOfStep, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Expression, Name, Step, Variable } from "../../syntax/tree";

/** One name of a dotted path. */
export interface Segment extends Name {
  /** All the steps after it. */
  readonly rest: readonly Step[];
}

/** A label, a key or a string, without its quotes if it has any. */
export function unquoted(file: SourceFile, { text, start, end }: Name): Name {
  const quote = file.text[start] === '"' ? 1 : 0;
  return { text, start: start + quote, end: end - quote };
}

/** What a plain string or a bare key says. */
export function literalName(file: SourceFile, value: Expression | undefined): Name | undefined {
  const text = literalText(value);
  return value && text !== undefined ? unquoted(file, { ...value, text }) : undefined;
}

export function rootName({ name, start, end }: Variable): Name {
  return { text: name, start, end };
}

/** The name that `.name` or `["name"]` reads. */
export function stepName(file: SourceFile, step: Step | undefined): Name | undefined {
  const text = keyOfStep(step);
  if (step === undefined || text === undefined) return undefined;
  if (step.kind === "index") return literalName(file, step.key);
  return { text, start: step.end - text.length, end: step.end };
}

/** The dotted names of a reference, past any index. It may stand in quotes, as 0.11 has some. */
export function segmentsOf(file: SourceFile, expression: Expression): Segment[] {
  if (expression.kind === "variable") return [{ ...rootName(expression), rest: [] }];
  if (expression.kind !== "traversal") return quotedSegments(literalName(file, expression));
  const { source, steps } = expression;
  if (source.kind !== "variable") return [];
  const members = steps.flatMap((step, index) => {
    const name = step.kind === "member" ? stepName(file, step) : undefined;
    return name ? [{ ...name, rest: steps.slice(index + 1) }] : [];
  });
  return [{ ...rootName(source), rest: steps }, ...members];
}

function quotedSegments(path: Name | undefined): Segment[] {
  if (path === undefined) return [];
  const withoutKeys = path.text.replace(/\[[^\]]*\]/g, (key) => ".".repeat(key.length));
  return [...withoutKeys.matchAll(/[^.]+/g)].map(({ 0: text, index }) => {
    const start = path.start + index;
    return { text, start, end: start + text.length, rest: [] };
  });
}

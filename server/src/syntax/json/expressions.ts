import type { Node } from "jsonc-parser";
import { parseExpression, parseTemplate } from "../parse";
import type { Expression, Span, SyntaxProblem, Template } from "../tree";

/** What a JSON string holds, which depends on where it stands. */
export type Reading = "template" | "literal" | "expression";

/** Turns JSON values into the expressions that they stand for. */
export class JsonExpressions {
  readonly problems: SyntaxProblem[] = [];

  constructor(private readonly text: string) {}

  read(node: Node, reading: Reading): Expression {
    const span = spanOf(node);
    switch (node.type) {
      case "string":
        return this.readString(node, reading);
      case "number":
        return this.readCode(node, this.text.slice(span.start, span.end), "expression");
      case "array":
        return {
          kind: "tuple",
          elements: (node.children ?? []).map((child) => this.read(child, reading)),
          ...span,
        };
      case "object": {
        const entries = propertiesOf(node).map(([key, value]) => ({
          key: this.read(key, reading),
          value: this.read(value, reading),
          start: key.offset,
          end: spanOf(value).end,
        }));
        return { kind: "object", entries, ...span };
      }
      default:
        return { kind: "keyword", value: node.value as boolean | null, ...span };
    }
  }

  private readString(node: Node, reading: Reading): Expression {
    const text = node.value as string;
    const isPlain = reading === "literal" || (reading === "template" && !/[$%]\{/.test(text));
    return isPlain ? literalTemplate(text, spanOf(node)) : this.readCode(node, text, reading);
  }

  private readCode(node: Node, code: string, reading: Reading): Expression {
    const parse = reading === "template" ? parseTemplate : parseExpression;
    const { expression, problems } = relocated(parse(code, "modern"), this.sourceOffsets(node));
    this.problems.push(...problems);
    return expression.kind === "template" ? { ...expression, ...spanOf(node) } : expression;
  }

  /** Where each character of a decoded value is written, and then where it ends. */
  private sourceOffsets(node: Node): number[] {
    const quote = node.type === "string" ? 1 : 0;
    const [start, end] = [node.offset + quote, node.offset + node.length - quote];
    const characters = this.text.slice(start, end).matchAll(/\\u....|\\.|./gs);
    return [...Array.from(characters, ({ index }) => start + index), end];
  }
}

export function spanOf({ offset, length }: Node): Span {
  return { start: offset, end: offset + length };
}

export function propertiesOf(object: Node): [key: Node, value: Node][] {
  return (object.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[key, value]] : [],
  );
}

function literalTemplate(text: string, span: Span): Template {
  return { kind: "template", heredoc: false, parts: [{ kind: "text", text, ...span }], ...span };
}

/** A copy of a parse with every span moved to where its text stands in the file. */
function relocated<T>(parsed: T, offsets: readonly number[]): T {
  if (Array.isArray(parsed)) return parsed.map((item: unknown) => relocated(item, offsets)) as T;
  if (typeof parsed !== "object" || parsed === null) return parsed;
  const entries = Object.entries(parsed).map(([key, value]: [string, unknown]) => {
    const isOffset = (key === "start" || key === "end") && typeof value === "number";
    return [key, isOffset ? (offsets[value] ?? offsets.at(-1)) : relocated(value, offsets)];
  });
  return Object.fromEntries(entries) as T;
}

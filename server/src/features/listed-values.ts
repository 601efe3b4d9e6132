/** The values that a variable's validations list, as in `contains(["dev", "prod"], var.stage)`. */
import { groupBy } from "../common/collections";
import { memoised } from "../common/memo";
import { attributeOf, blocksOf, leadingNames, literalText, unwrap } from "../syntax/query";
import type { Block, Call, Expression } from "../syntax/tree";

/** By the dotted attributes that lead to the value, with no keys or indexes. The variable's own is "". */
export type ValuesByPath = ReadonlyMap<string, readonly string[]>;

/** The path that each name stands for: the variable, and the loops over its parts. */
type Bindings = ReadonlyMap<string, readonly string[]>;

interface Listed {
  readonly path: string;
  readonly value: string;
}

/** They give back their first argument, or as good as that. */
const WRAPPERS = new Set(["lower", "upper", "coalesce", "try", "values", "toset", "tolist"]);
const ALTERNATIVES = /^\^\((?:\?:)?([\w-]+(?:\|[\w-]+)+)\)\$$/;

export const listedValues = memoised((variable: Block): ValuesByPath => {
  const bindings = new Map([[`var.${variable.labels[0]?.text}`, []]]);
  const listed = blocksOf(variable, "validation")
    .flatMap((validation) => attributeOf(validation, "condition")?.value ?? [])
    .flatMap((condition) => listedIn(condition, bindings));
  const byPath = [...groupBy(listed, ({ path }) => path)];
  return new Map(byPath.map(([path, all]) => [path, [...new Set(all.map(({ value }) => value))]]));
});

/** Follows only what makes the condition true: a list under `!` names what is refused. */
function listedIn(condition: Expression, bindings: Bindings): Listed[] {
  const node = unwrap(condition);
  const within = (...parts: Expression[]): Listed[] =>
    parts.flatMap((part) => listedIn(part, bindings));
  switch (node.kind) {
    case "binary":
      if (node.operator === "&&") return within(node.left, node.right);
      if (node.operator !== "||") return [];
      return comparedIn(node, bindings) ?? within(node.left, node.right);
    case "conditional":
      return within(node.whenTrue, node.whenFalse);
    case "for": {
      const path = pathOf(node.collection, bindings);
      return path ? listedIn(node.value, new Map([...bindings, [node.valueName.text, path]])) : [];
    }
    case "call":
      return ["alltrue", "flatten", "try", "can"].includes(node.name.text)
        ? within(...node.args.slice(0, 1))
        : listedByCall(node, bindings);
    default:
      return [];
  }
}

function listedByCall({ name, args: [choices, subject] }: Call, bindings: Bindings): Listed[] {
  const path = subject && pathOf(subject, bindings)?.join(".");
  if (path === undefined || choices === undefined) return [];
  if (name.text === "regex") {
    const values = ALTERNATIVES.exec(literalText(choices) ?? "")?.[1]?.split("|") ?? [];
    return values.map((value) => ({ path, value }));
  }
  const list = withoutWrappers(choices);
  if (name.text !== "contains" || list.kind !== "tuple") return [];
  return list.elements.flatMap((each) => literalOf(each) ?? []).map((value) => ({ path, value }));
}

/** For `x == "a" || x == "b"`, where nothing else could make it true. */
function comparedIn(condition: Expression, bindings: Bindings): Listed[] | undefined {
  const node = unwrap(condition);
  if (node.kind !== "binary") return undefined;
  if (node.operator === "||") {
    const [left, right] = [node.left, node.right].map((side) => comparedIn(side, bindings));
    const both = left && right && [...left, ...right];
    return new Set(both?.map(({ path }) => path)).size > 1 ? undefined : both;
  }
  const path = node.operator === "==" ? pathOf(node.left, bindings)?.join(".") : undefined;
  const value = literalOf(node.right);
  if (path === undefined) return undefined;
  if (node.right.kind === "keyword" && node.right.value === null) return [];
  return value === undefined ? undefined : [{ path, value }];
}

function pathOf(expression: Expression, bindings: Bindings): string[] | undefined {
  const node = withoutWrappers(expression);
  const [root = "", ...names] = leadingNames(node);
  if (node.kind === "traversal" && names.length < node.steps.length) return undefined;
  const start = bindings.get(root === "var" ? `var.${names.shift()}` : root);
  return start && [...start, ...names];
}

function withoutWrappers(expression: Expression): Expression {
  const node = unwrap(expression);
  const [inner] = node.kind === "call" && WRAPPERS.has(node.name.text) ? node.args : [];
  return inner ? withoutWrappers(inner) : node;
}

function literalOf(expression: Expression): string | undefined {
  return expression.kind === "number" ? expression.digits : literalText(expression);
}

/** References that Terraform takes apart and never evaluates: in `depends_on`, `provider`, `moved` and the like. */
import { parseExpression } from "../syntax/parse";
import { literalText } from "../syntax/query";
import type { Expression, Step } from "../syntax/tree";
import { FOLLOWED_BY_TYPE } from "./addresses";

/** A name with its steps. */
export interface Path {
  readonly root: string;
  readonly steps: readonly Step[];
}

/** A module call or a resource, such as `module.dns` or `data.aws_vpc.main`, with the key after it. */
export interface Part {
  readonly name: string;
  readonly key: Expression | undefined;
}

/** Undefined for anything but names and keys. */
export function pathOf(expression: Expression): Path | undefined {
  const { source, steps } =
    expression.kind === "traversal" ? expression : { source: expression, steps: [] };
  if (steps.some(({ kind }) => kind === "splat")) return undefined;
  if (source.kind === "keyword") return { root: String(source.value), steps };
  return source.kind === "variable" ? { root: source.name, steps } : undefined;
}

/** The same, where each key is written out. */
export function staticPathOf(expression: Expression): Path | undefined {
  const path = pathOf(expression);
  return path?.steps.every((step) => step.kind !== "index" || keyOf(step.key) !== undefined)
    ? path
    : undefined;
}

export function keyOf(key: Expression | undefined): string | number | undefined {
  return key?.kind === "number" ? Number(key.digits) : literalText(key);
}

/** What a string holds, if that is a reference, as 0.11 and JSON write one. Its spans lie in no file. */
export function unquoted(expression: Expression): Expression {
  const text = literalText(expression);
  if (text === undefined) return expression;
  const { expression: inner, problems } = parseExpression(text, "modern");
  const steps = problems.length === 0 ? staticPathOf(inner)?.steps : undefined;
  return steps?.every((step) => step.kind !== "index" || !step.dotted) ? inner : expression;
}

/** The calls and the resource that a path names, and the steps after those. Undefined where a name is lacking. */
export function partsOf({
  root,
  steps,
}: Path): { parts: Part[]; rest: readonly Step[] } | undefined {
  const parts: Part[] = [];
  const rest = [...steps];
  const takeName = (): string | undefined => {
    const step = rest.shift();
    return step?.kind === "member" ? step.name : undefined;
  };
  for (let kind: string | undefined = root; kind !== undefined; kind = takeName()) {
    const names = [kind, takeName(), ...(FOLLOWED_BY_TYPE.has(kind) ? [takeName()] : [])];
    if (names.includes(undefined)) return undefined;
    const key = rest[0]?.kind === "index" ? rest[0].key : undefined;
    if (key) rest.shift();
    parts.push({ name: names.slice(kind === "resource" ? 1 : 0).join("."), key });
    if (kind !== "module" || rest.length === 0) return { parts, rest };
  }
  return undefined;
}

/** The provider configuration that is named, such as `aws` or `aws.west`. OpenTofu takes a key after an alias. */
export function configurationNamedBy(expression: Expression): string | undefined {
  const path = pathOf(unquoted(expression));
  const [alias, key, ...surplus] = path?.steps ?? [];
  if (path === undefined || alias === undefined) return path?.root;
  const isValid = alias.kind === "member" && key?.kind !== "member" && surplus.length === 0;
  return isValid ? `${path.root}.${alias.name}` : undefined;
}

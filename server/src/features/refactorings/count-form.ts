import { bareText, numberText } from "../../edits/code";
import { asCall, unwrap } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Expression } from "../../syntax/tree";

/** What a `count` says, as far as its syntax shows. */
export type CountForm =
  | { readonly kind: "optional"; readonly guard: Guard }
  | {
      readonly kind: "length";
      readonly collection: string;
      readonly guard: Guard;
      readonly number: string;
    }
  | { readonly kind: "number"; readonly number: string };

/** Puts code for a collection under the count's own condition, with `empty` where the count is 0. */
export type Guard = (code: string, empty: string) => string;

export function countForm(file: SourceFile, count: Expression): CountForm {
  const { amount, guard } = withoutGuard(file, unwrap(count));
  const [collection] = asCall(amount, "length")?.args ?? [];
  const number = numberText(file, count);
  if (collection) return { kind: "length", collection: bareText(file, collection), guard, number };
  const isOptional = amount !== unwrap(count) && numberText(file, amount) === "1";
  return isOptional ? { kind: "optional", guard } : { kind: "number", number };
}

/**
 * For a count that may be sensitive, which for_each refuses. A plan shows the number of instances
 * anyway, and no more is given away. Before Terraform 1.7, `nonsensitive` fails on what has no mark.
 */
export function declassifiedForm(file: SourceFile, count: Expression): CountForm {
  const declassified = (code: string): string => `nonsensitive(sensitive(${code}))`;
  const form = countForm(file, count);
  return form.kind === "optional"
    ? { ...form, guard: withoutGuard(file, unwrap(count), declassified).guard }
    : { kind: "number", number: declassified(form.number) };
}

function withoutGuard(
  file: SourceFile,
  count: Expression,
  wrapped = (code: string): string => code,
): { amount: Expression; guard: Guard } {
  if (count.kind === "conditional") {
    const { whenTrue, whenFalse } = count;
    const condition = wrapped(file.textOf(count.condition));
    if (numberText(file, whenFalse) === "0")
      return { amount: whenTrue, guard: (code, empty) => `${condition} ? ${code} : ${empty}` };
    if (numberText(file, whenTrue) === "0")
      return { amount: whenFalse, guard: (code, empty) => `${condition} ? ${empty} : ${code}` };
  }
  return { amount: count, guard: (code) => code };
}

import { bareText, fragmentText, operandText } from "../../edits/code";
import type { AddressGuess, ComputedList } from "../../knowledge/facts";
import { splitAddress } from "../../modules/references";
import { asCall, literalText, unwrap } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Expression } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import type { RuleContext } from "../context";
import { computedListsOf } from "./lengths";

/** An attribute from which people guess the addresses in a computed list. */
export interface GuessSource {
  /** The code for the one resource instance. */
  readonly instance: string;
  readonly list: ComputedList;
  readonly guess: AddressGuess;
}

export interface GuessedAddress {
  readonly expression: Expression;
  /** Such as `aws_elasticache_cluster.x.cache_nodes`. */
  readonly list: string;
  /** Code that reads the real value. */
  readonly replacement: string;
  readonly evidence: string;
}

/** The guesses within an expression, none of them inside another. */
export function guessesIn(
  context: RuleContext,
  file: SourceFile,
  root: Expression,
): GuessedAddress[] {
  const guesses: GuessedAddress[] = [];
  for (const expression of descendants(root)) {
    const isInsideLast = expression.start < (guesses.at(-1)?.expression.end ?? 0);
    const guess = expression.kind === "call" && !isInsideLast && asGuess(context, file, expression);
    if (guess) guesses.push(guess);
  }
  return guesses;
}

/** `replace(source, "cfg", format("%04d", index + 1))`, perhaps within a replace that cuts off the port. */
function asGuess(
  context: RuleContext,
  file: SourceFile,
  expression: Expression,
): GuessedAddress | undefined {
  const [whole, port, nothing] = asCall(expression, "replace")?.args ?? [];
  const dropsPort = /^:\d+$/.test(literalText(port) ?? "") && literalText(nothing) === "";
  const [subject, marker, number] = asCall(dropsPort ? whole : expression, "replace")?.args ?? [];
  const source = subject && asGuessSource(context, file, subject);
  const [format, ordinal] = asCall(number, "format")?.args ?? [];
  if (!source || !ordinal) return undefined;

  const { instance, list, guess } = source;
  const markerText = literalText(marker) ?? "";
  const isMarker = [guess.marker, `.${guess.marker}.`].includes(markerText);
  const index = indexBefore(file, unwrap(ordinal));
  if (
    !isMarker ||
    literalText(format) !== markerText.replace(guess.marker, guess.numberFormat) ||
    !index
  )
    return undefined;

  const listText = `${instance}.${list.attribute}`;
  const reads = guess.fields
    .slice(0, dropsPort ? 1 : undefined)
    .map((field) => `${listText}[${index}].${field}`);
  const replacement =
    reads.length === 1 ? reads.join("") : `"${reads.map(fragmentText).join(":")}"`;
  return { expression, list: listText, replacement, evidence: list.evidence };
}

/** Also sees through `join("", x[*].a)` and `one(x[*].a)`, which read an optional resource. */
export function asGuessSource(
  context: RuleContext,
  file: SourceFile,
  subject: Expression,
): GuessSource | undefined {
  const [separator, joined] = asCall(subject, "join")?.args ?? [];
  const optional = literalText(separator) === "" ? joined : asCall(subject, "one")?.args[0];
  const read = unwrap(optional ?? subject);
  const reference = splitAddress(read);
  const last = reference?.steps.at(-1);
  if (!reference || last?.kind !== "member") return undefined;
  if (reference.steps.some((step) => step.kind === "splat") !== (optional !== undefined))
    return undefined;

  const type = reference.address.split(".").at(-2) ?? "";
  const instance = optional ? `${reference.address}[0]` : file.text.slice(read.start, last.start);
  for (const list of computedListsOf(context, { type })) {
    const guess = list.guesses?.find(({ from }) => from === last.name);
    if (guess) return { instance, list, guess };
  }
  return undefined;
}

/** The index, from 0, of the element with this number, from 1. */
function indexBefore(file: SourceFile, ordinal: Expression): string | undefined {
  if (ordinal.kind === "number")
    return Number(ordinal.digits) >= 1 ? String(Number(ordinal.digits) - 1) : undefined;
  if (ordinal.kind !== "binary" || ordinal.operator !== "+")
    return `${operandText(file.textOf(ordinal))} - 1`;
  const isOne = (operand: Expression): boolean =>
    operand.kind === "number" && operand.digits === "1";
  if (isOne(ordinal.right)) return bareText(file, ordinal.left);
  return isOne(ordinal.left) ? bareText(file, ordinal.right) : undefined;
}

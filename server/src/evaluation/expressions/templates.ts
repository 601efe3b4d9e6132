import type { ForDirective, IfDirective, Template, TemplatePart } from "../../syntax/tree";
import { asBool, asText } from "../../values/convert";
import { derive, perhapsPlanned } from "../../values/derive";
import { unsupported } from "../../values/errors";
import { inheritMarks, sizeOf } from "../../values/inspect";
import { joinPieces } from "../../values/pieces";
import { BOOL, STRING } from "../../values/type";
import { stringValue, type Value } from "../../values/value";
import { partly, waitIn, waitOfWhole } from "../../values/waiting";
import { turnsOf } from "./collections";
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

/** Joins the known neighbours, so that `"a-${1}-${x}"` and `"a-1-${x}"` have one origin. */
function joinKnown(pieces: readonly Value[]): Value[] {
  const joined: Value[] = [];
  let text = "";
  for (const piece of pieces) {
    if (piece.kind === "string") {
      text += piece.text;
    } else {
      if (text !== "") joined.push(stringValue(text));
      joined.push(piece);
      text = "";
    }
  }
  return text !== "" || joined.length === 0 ? [...joined, stringValue(text)] : joined;
}

/** A letter at the end may yet combine with an accent, so it is no part of the sure prefix. */
function surePrefix(first: Value): string | undefined {
  if (first.kind !== "string") return undefined;
  return /^[ -~]*(?:[-_:/,. ]|(?=[ -~]))/.exec(first.text)?.[0];
}

function partlyKnown(parts: readonly Value[], prefix: string | undefined): Value {
  const pieces = joinPieces(
    parts.map((part) => (part.kind === "unknown" ? part : (asText(part) ?? unsupported()))),
  );
  // Terraform knows the text up to the first part that waits.
  const wait = (parts[0] && waitOfWhole(parts[0])) ?? partly(waitIn(...parts));
  return derive("template", parts, { type: STRING, notNull: true, prefix, pieces, wait });
}

export function concatenate(pieces: readonly Value[]): Value {
  const joined = joinKnown(pieces);
  const [first = stringValue("")] = joined;
  const whole = joined.length > 1 ? partlyKnown(joined, surePrefix(first)) : first;
  return inheritMarks(whole, pieces.find((piece) => piece.sensitive) ?? whole);
}

function renderIf(part: IfDirective, scope: Scope, evaluator: Evaluator): Value {
  const condition = evaluator.lateOperand(part.condition, scope, BOOL);
  const truth = asBool(condition);
  const branch = (parts: readonly TemplatePart[], isTaken: boolean): Value | undefined => {
    const run = (): Value => render(parts, scope, evaluator);
    return isTaken ? run() : evaluator.attempt(run).value;
  };
  const whenTrue = branch(part.whenTrue, truth === true);
  const whenFalse = branch(part.whenFalse, truth === false);
  const operands = [condition, whenTrue, whenFalse].filter((operand) => operand !== undefined);
  const chosen = truth ? whenTrue : whenFalse;
  if (truth !== undefined && chosen) return inheritMarks(chosen, ...operands);
  return derive(whenTrue && whenFalse && "if", operands, { type: STRING, notNull: true });
}

function renderFor(part: ForDirective, scope: Scope, evaluator: Evaluator): Value {
  const collection = evaluator.value(part.collection, scope);
  const turns = turnsOf(part, collection, scope, evaluator);
  if (turns === undefined) {
    const unknown = derive(undefined, [collection], { type: STRING, notNull: true });
    return collection.kind === "unknown" && collection.holds ? perhapsPlanned(unknown) : unknown;
  }
  const pieces = turns.map((turn) => render(part.body, turn, evaluator));
  return inheritMarks(concatenate(pieces), collection);
}

function renderPart(part: TemplatePart, scope: Scope, evaluator: Evaluator): Value {
  switch (part.kind) {
    case "text":
      return stringValue(part.text);
    case "interpolation":
      return evaluator.lateOperand(part.expression, scope, STRING);
    case "if-directive":
      return renderIf(part, scope, evaluator);
    case "for-directive":
      return renderFor(part, scope, evaluator);
  }
}

function render(parts: readonly TemplatePart[], scope: Scope, evaluator: Evaluator): Value {
  const pieces = parts.map((part) => renderPart(part, scope, evaluator));
  evaluator.charge(pieces.reduce((size, piece) => size + sizeOf(piece), 1));
  return concatenate(pieces);
}

/** A template that is one interpolation and nothing else gives that value, of whatever type. */
export function evaluateTemplate({ parts }: Template, scope: Scope, evaluator: Evaluator): Value {
  const [first] = parts;
  if (parts.length === 1 && first?.kind === "interpolation") {
    return evaluator.value(first.expression, scope);
  }
  if (parts.length === 1 && first?.kind === "text") {
    evaluator.charge(first.text.length + 2);
    return stringValue(first.text);
  }
  return render(parts, scope, evaluator);
}

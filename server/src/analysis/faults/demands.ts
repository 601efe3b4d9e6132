/** What the place of an expression asks of its value, and whether a value meets that. */
import { BlockInstance, repetitionOf } from "../../evaluation/block-instance";
import { constantScope } from "../../evaluation/expressions/scope";
import { constraintOf } from "../../evaluation/field-types";
import type { Site } from "../../evaluation/sites";
import { readType } from "../../evaluation/variables";
import { type Field, fieldOf, isSettable } from "../../knowledge/schema";
import { CALL_META_NAMES, isRequiredVariable } from "../../modules/interface";
import type { Declaration } from "../../modules/module";
import type { Unit } from "../../modules/units";
import { attributeOf, isDynamic } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import type { Block } from "../../syntax/tree";
import { isWholeBlock } from "../../values/coerce";
import { asBool, convert } from "../../values/convert";
import type { EvaluationError } from "../../values/errors";
import { markSensitive } from "../../values/inspect";
import { type Dropped, droppedFrom, type Misfit, misfitOf } from "../../values/misfit";
import { compare, fromInteger, isWhole } from "../../values/numbers/float";
import { BOOL, elementTypeOf, isPrimitive, mentions, NUMBER, typeOf } from "../../values/type";
import { elementsOf, isCollection, type Type, type Value } from "../../values/value";
import { bodiesIn, type Body } from "../bodies";
import { calleeIn } from "../callees";
import type { ModuleAnalysis } from "../module-analysis";
import { providerBodiesIn } from "../named-bodies";

export interface Demand {
  readonly kind: "argument" | "input" | "output" | "condition" | "count" | "for_each" | "dynamic";
  readonly type?: Type;
  readonly refusesNull?: boolean;
  /** Of a provider's argument. */
  readonly body?: Body;
  /** The variable that takes an input. */
  readonly variable?: Place & { readonly isSecret: boolean };
}

/** Why a value gives no instances: it is of that kind, or has that flaw. */
export type Unrepeatable = Type["kind"] | "negative" | "fraction" | "null-key" | "no-string-keys";

export type Problem =
  | { readonly kind: "error"; readonly error: EvaluationError }
  | { readonly kind: "misfit"; readonly misfit: Misfit; readonly value: Value }
  | { readonly kind: "dropped"; readonly dropped: Dropped }
  | { readonly kind: "null"; readonly value: Value }
  | { readonly kind: "unrepeatable"; readonly why: Unrepeatable; readonly value: Value };

const CHECKS = new Set(["precondition", "postcondition", "validation"]);
const CHECK_HOLDERS = new Set(["lifecycle", "output", "variable"]);
const ZERO = fromInteger(0n);

export function demandAt(context: ModuleAnalysis, unit: Unit, site: Site): Demand | undefined {
  const { address, blocks, attribute, file } = site;
  const [top, holder, name] = [blocks[0], blocks.at(-1), attribute.name.text];
  if (top === undefined || holder === undefined) return undefined;
  if (address.startsWith("output.") && holder === top) {
    const type = name === "value" ? declaredType(top) : undefined;
    return type && { kind: "output", type };
  }
  const isCheck = CHECKS.has(holder.type.text) && CHECK_HOLDERS.has(blocks.at(-2)?.type.text ?? "");
  if (isCheck && name === "condition") return { kind: "condition", type: BOOL, refusesNull: true };
  if (attribute === repetitionOf(top) && top.type.text !== "provider") {
    return name === "count"
      ? { kind: "count", type: NUMBER, refusesNull: true }
      : { kind: "for_each", refusesNull: true };
  }
  if (isDynamic(holder))
    return name === "for_each" ? { kind: "dynamic", refusesNull: true } : undefined;
  if (top.type.text === "module") {
    const isInput = holder === top && !CALL_META_NAMES.has(name);
    const variable = isInput ? calleeIn(unit, context)?.callee.variables.get(name) : undefined;
    return variable && ofVariable(variable);
  }
  const bodies = (top.type.text === "provider" ? providerBodiesIn : bodiesIn)(unit, context);
  const body = bodies.find((each) => each.blocks.at(-1) === holder);
  const field = fieldOf(body?.fields, name);
  // JSON writes a block as it writes an object.
  if (!field || !isSettable(field) || (file.isJson && field.form === "either")) return undefined;
  const demand = ofField(field);
  return demand && { ...demand, body };
}

export function ofField(field: Field): Demand | undefined {
  const type = constraintOf(field);
  const refusesNull = field.required && !field.hasDefaultFunction && field.default === undefined;
  return type && { kind: "argument", type, refusesNull };
}

function ofVariable({ file, block }: Declaration): Demand {
  const declared = new BlockInstance(block, block, constantScope({ dialect: "modern" }));
  const span = block.labels[0] ?? block.type;
  return {
    kind: "input",
    type: declaredType(block),
    refusesNull: asBool(declared.value("nullable")) === false && isRequiredVariable(block),
    variable: { file, span, isSecret: asBool(declared.value("sensitive")) === true },
  };
}

function declaredType(block: Block): Type | undefined {
  const constraint = attributeOf(block, "type")?.value;
  return constraint && readType(constraint);
}

export function problemsWith(given: Value, demand: Demand): Problem[] {
  const { kind, type, refusesNull, variable } = demand;
  const value = variable?.isSecret ? markSensitive(given) : given;
  if (value.kind === "null" && refusesNull) return [{ kind: "null", value }];
  const misfit = type && misfitOf(value, type);
  if (misfit) return [{ kind: "misfit", misfit, value }];
  const why = kind === "count" ? flawOfCount(value) : flawOfCollection(value, demand);
  if (why) return [{ kind: "unrepeatable", why, value }];
  const dropped = type && mentions(type, "object") ? droppedFrom(given, type) : [];
  return dropped.map((each) => ({ kind: "dropped", dropped: each }));
}

function flawOfCount(value: Value): Unrepeatable | undefined {
  const number = convert(value, NUMBER);
  if (number?.kind !== "number") return undefined;
  if (!isWhole(number.float)) return "fraction";
  return compare(number.float, ZERO) < 0 ? "negative" : undefined;
}

function flawOfCollection(value: Value, { kind }: Demand): Unrepeatable | undefined {
  if ((kind !== "for_each" && kind !== "dynamic") || isWholeBlock(value)) return undefined;
  const type = typeOf(value);
  if (isPrimitive(type)) return type.kind;
  if (kind === "dynamic") return undefined;
  if (type.kind === "list" || type.kind === "tuple") return type.kind;
  const members = value.kind === "unknown" ? value.holds : elementsOf(value);
  // An empty set of any type will do.
  if (type.kind !== "set" || members?.length === 0) return undefined;
  if (members?.some((member) => member.kind === "null")) return "null-key";
  const holdsObjects = members?.some((member) => isCollection(member) || isWholeBlock(member));
  const mayBeStrings = ["string", "any", "unsure"].includes(elementTypeOf(value).kind);
  return holdsObjects || !mayBeStrings ? "no-string-keys" : undefined;
}

import type { Expression, ObjectLiteral } from "../../syntax/tree";
import { childrenOf } from "../../syntax/walk";
import { asText } from "../../values/convert";
import { ANY, objectOf, sameType, STRING, typeOf, UNSURE } from "../../values/type";
import type { Type, Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import { resultType } from "./operators";
import type { Scope } from "./scope";

/** An error in a branch that is not taken is dropped, but its placeholder's type and mark count. */
export interface Branch {
  /** Undefined where the branch is an error. */
  readonly value: Value | undefined;
  readonly type: Type;
  /** False where an error may lurk in the branch, and would give it another type. */
  readonly isTypeSure: boolean;
  /** Its type is that which validation sees, whatever its value turns out to be. */
  readonly isStatic?: boolean;
  /** Whether the value is marked, or the placeholder of an error may be. */
  readonly sensitive?: boolean;
}

type Attempt = (node: Expression) => Branch;

/** The type of the placeholder, as far as the syntax tells. */
function typeOnError(node: Expression): Type {
  switch (node.kind) {
    case "call":
      return ANY;
    case "traversal":
      return node.steps.some(({ kind }) => kind === "splat") ? UNSURE : ANY;
    case "unary":
    case "binary":
      return resultType(node);
    case "parentheses":
      return typeOnError(node.inner);
    case "template": {
      const [first, second] = node.parts;
      return first?.kind === "interpolation" && !second ? typeOnError(first.expression) : STRING;
    }
    default:
      return UNSURE;
  }
}

function failedStructure(type: Type, parts: readonly Branch[]): Branch {
  return { value: undefined, type, isTypeSure: parts.every((part) => part.isTypeSure) };
}

function failedObject({ entries }: ObjectLiteral, attempt: Attempt): Branch | undefined {
  const attributes = new Map<string, Branch>();
  for (const entry of entries) {
    const key = attempt(entry.key).value;
    const name = key && asText(key);
    if (name === undefined) return undefined;
    attributes.set(name, attempt(entry.value));
  }
  const type = objectOf([...attributes].map(([name, part]) => [name, part.type]));
  return failedStructure(type, [...attributes.values()]);
}

function placeholderOf(node: Expression, attempt: Attempt): Branch {
  const plain = { value: undefined, type: typeOnError(node), isTypeSure: true };
  const markedBy = (operands: readonly Expression[]): Branch => ({
    ...plain,
    sensitive: operands.some((operand) => attempt(operand).sensitive),
  });
  switch (node.kind) {
    case "parentheses":
      return placeholderOf(node.inner, attempt);
    case "tuple": {
      const parts = node.elements.map(attempt);
      return failedStructure({ kind: "tuple", elements: parts.map((part) => part.type) }, parts);
    }
    case "object":
      return failedObject(node, attempt) ?? plain;
    case "for": {
      const { value, type } = attempt(node.collection);
      const neverStarts = value ? value.kind === "null" : type.kind === "any";
      return neverStarts ? { ...plain, type: ANY } : plain;
    }
    case "binary":
    case "conditional":
      return markedBy(childrenOf(node));
    case "template":
      return markedBy(
        node.parts.flatMap((part) => (part.kind === "interpolation" ? [part.expression] : [])),
      );
    default:
      return plain;
  }
}

export function attemptBranch(node: Expression, scope: Scope, evaluator: Evaluator): Branch {
  const { value, risk } = evaluator.attempt(() => evaluator.value(node, scope));
  if (value === undefined)
    return placeholderOf(node, (inner) => attemptBranch(inner, scope, evaluator));
  const type = typeOf(value);
  const isStatic = scope.isValidation ?? scope.samplesElements;
  const isTypeSure = isStatic === true || !risk || sameType(type, typeOnError(node));
  return { value, type, isTypeSure, isStatic, sensitive: value.sensitive };
}

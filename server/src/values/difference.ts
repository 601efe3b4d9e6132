import { asText } from "./convert";
import { textsDiffer } from "./pieces";
import {
  elementsOf,
  isCollection,
  isMapping,
  isSurelyPresent,
  type Piece,
  type Value,
} from "./value";

/** A primitive as a string. Undefined for null and for a collection. */
function spellingOf(value: Value): Piece | undefined {
  return asText(value) ?? (value.kind === "unknown" ? value : undefined);
}

function elementsDiffer(left: Value, right: Value): boolean {
  if (isMapping(left) && isMapping(right)) {
    if ([...left.entries.keys()].some((key) => !right.entries.has(key))) return true;
  } else if (isMapping(left) || isMapping(right)) {
    return true;
  } else if ((left.kind === "set") !== (right.kind === "set")) {
    // As a set, the other would lose its order and its duplicates.
    return false;
  }
  const [lefts, rights] = [elementsOf(left), elementsOf(right)];
  if (lefts.length !== rights.length) return true;
  return lefts.some((element, i) => provablyDiffer(element, rights[i] ?? element));
}

/**
 * True only where no inputs could make two values equal. It sees further than `==`, but looks past
 * types: `1` is not told from `"1"`, nor a tuple from a list, as an argument would convert them.
 */
export function provablyDiffer(left: Value, right: Value): boolean {
  if (left.kind === "null") return isSurelyPresent(right);
  if (right.kind === "null") return isSurelyPresent(left);
  if (isCollection(left) && isCollection(right)) return elementsDiffer(left, right);
  const [leftText, rightText] = [spellingOf(left), spellingOf(right)];
  if (leftText === undefined || rightText === undefined) {
    return typeof (leftText ?? rightText) === "string";
  }
  if (typeof leftText === "string" && typeof rightText === "string") return leftText !== rightText;
  return textsDiffer(leftText, rightText);
}

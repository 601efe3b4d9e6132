import { countParts, sizeOf } from "../../values/inspect";
import { withCommas } from "../../values/limits";
import type { Value } from "../../values/value";

export const MAX_ELEMENTS = 500_000;
export const MAX_CHARACTERS = 20_000_000;

/** The size of all the values of a preview. One may stand in many instances, and each is kept and printed. */
export class SizeBudget {
  private elements = 0;
  private characters = 0;

  get isSpent(): boolean {
    return this.elements > MAX_ELEMENTS || this.characters > MAX_CHARACTERS;
  }

  /** Counts the value, and tells whether it still fits. */
  admits(value: Value): boolean {
    if (this.isSpent) return false;
    const elements = countParts(value);
    this.elements += elements;
    this.characters += sizeOf(value) - elements;
    return !this.isSpent;
  }
}

export function budgetText(): string {
  return `${withCommas(MAX_ELEMENTS)} elements or ${withCommas(MAX_CHARACTERS)} characters`;
}

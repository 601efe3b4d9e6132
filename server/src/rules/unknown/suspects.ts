import { splitAddress } from "../../modules/addresses";
import type { Module } from "../../modules/module";
import { localValue } from "../../modules/references";
import type { Expression } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { IMPURE_FUNCTIONS } from "../../values/functions/index";

/** The cheap test, by syntax alone: whether something that waits for the apply can enter here. */
export class Suspects {
  private readonly verdicts = new Map<Expression, boolean>();

  constructor(private readonly module: Module) {}

  includes(expression: Expression): boolean {
    let verdict = this.verdicts.get(expression);
    if (verdict === undefined) {
      // Locals that refer to each other meet this and end.
      this.verdicts.set(expression, false);
      verdict = descendants(expression).some((inner) => this.isSource(inner));
      this.verdicts.set(expression, verdict);
    }
    return verdict;
  }

  private isSource(expression: Expression): boolean {
    if (expression.kind === "call") return IMPURE_FUNCTIONS.has(expression.name.text);
    const address = splitAddress(expression)?.address;
    if (address === undefined) return false;
    const local = localValue(this.module, expression);
    if (local) return this.includes(local);
    return address.startsWith("module.") || this.module.resources.has(address);
  }
}

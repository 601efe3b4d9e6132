/** When a field's DiffSuppressFunc or StateFunc has the provider take two of its values for the same. */
import { Executor, type Hooks } from "../conditions/executor";
import { assuming, Formula, operate, or, tidied } from "../conditions/formula";
import type { Evaluator } from "../go/evaluator";
import { Closure, type Struct, UNKNOWN, type Value } from "../go/values";
import { structOf } from "./replacement";

const OLD = new Formula("old");
const NEW = new Formula("new");

export class Suppression {
  private readonly executor: Executor;
  private readonly data = structOf("schema.ResourceData", { Id: () => "an id" });
  /** Thousands of fields share a few functions. */
  private readonly verdicts = new Map<Value, Value>();

  constructor(evaluator: Evaluator, constantOf: Hooks["constantOf"]) {
    this.executor = new Executor(evaluator, { constantOf });
  }

  /** Over `old` and `new`, which differ. Undefined where nothing of it can be followed. */
  sameIf(schema: Struct): string | undefined {
    const condition = or(
      this.verdictOf(schema.get("DiffSuppressFunc"), (suppress) =>
        this.executor.call(suppress, [UNKNOWN, OLD, NEW, this.data]),
      ),
      this.verdictOf(schema.get("StateFunc"), (store) =>
        operate("==", this.executor.call(store, [OLD]), this.executor.call(store, [NEW])),
      ),
    );
    const simpler = [operate("!=", OLD, NEW), operate("!=", NEW, OLD)].reduce(
      assuming,
      tidied(condition),
    );
    if (typeof simpler === "boolean") return String(simpler);
    return simpler instanceof Formula ? simpler.text : undefined;
  }

  private verdictOf(fn: Value, ask: (fn: Closure) => Value): Value {
    if (!(fn instanceof Closure)) return fn !== null && UNKNOWN;
    if (!this.verdicts.has(fn)) this.verdicts.set(fn, ask(fn));
    return this.verdicts.get(fn) ?? UNKNOWN;
  }
}

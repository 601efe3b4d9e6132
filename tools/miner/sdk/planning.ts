/** Which attributes a CustomizeDiff may give a value. It counts every function that could be reached. */
import { memoised } from "../../../server/src/common/memo";
import type { Evaluator } from "../go/evaluator";
import { childrenOf, type Node, part } from "../go/syntax";
import { Closure, Unknown, UNKNOWN, type Value } from "../go/values";

interface Summary {
  /** The first arguments of its calls of SetNew. */
  readonly keys: readonly Value[];
  /** The functions that it names, and what it captured. */
  readonly reaches: readonly Value[];
}

export class EarlyPlanning {
  private readonly summaryOf = memoised((fn: Closure) => this.summarise(fn));

  constructor(private readonly evaluator: Evaluator) {}

  attributesSetBy(customizeDiff: Value): (name: string) => boolean {
    const keys: Value[] = customizeDiff === UNKNOWN ? [UNKNOWN] : [];
    const reached = new Set([customizeDiff]);
    // A method is bound anew each time, so recursion is recognised by where it is declared.
    const methods = new Set<number>();
    for (const value of reached) {
      let next: readonly Value[] = [];
      if (Array.isArray(value)) next = value;
      else if (value instanceof Unknown) next = value.args ?? [];
      else if (value instanceof Closure && !methods.has(value.node.id)) {
        if (value.node.type === "method_declaration") methods.add(value.node.id);
        const summary = this.summaryOf(value);
        keys.push(...summary.keys);
        next = summary.reaches;
      }
      for (const each of next) reached.add(each);
    }
    return (name) => keys.some((key) => typeof key !== "string" || key.split(".")[0] === name);
  }

  private summarise(fn: Closure): Summary {
    const body = part(fn.node, "body");
    const calls = body?.descendantsOfType("call_expression") ?? [];
    const valueOf = (node: Node | undefined): Value => this.evaluator.evaluate(node, fn.scope);
    return {
      keys: calls
        .filter((call) => part(part(call, "function"), "field")?.text === "SetNew")
        .map((call) => valueOf(childrenOf(part(call, "arguments"))[0])),
      reaches: [
        ...calls.flatMap((call) => namesIn(call, fn)).map(valueOf),
        ...(body?.descendantsOfType("identifier") ?? []).map(
          ({ text }) => fn.scope.get(text) ?? null,
        ),
      ],
    };
  }
}

/** The callee and the arguments that are plain names, unless they lead into a dependency. */
function namesIn(call: Node, { file }: Closure): Node[] {
  const nodes = [...childrenOf(call).slice(0, 1), ...childrenOf(part(call, "arguments"))];
  return nodes.filter(({ type, text }) => {
    if (type !== "selector_expression") return type === "identifier";
    const importPath = file.importPath(text.split(".")[0] ?? "");
    const isOwn = importPath === undefined || importPath.includes("/terraform-provider-");
    return isOwn && /^[\w.]+$/.test(text);
  });
}

import { getOrCompute } from "../../common/memo";
import { repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { Scope } from "../../evaluation/expressions/scope";
import { EVALUATION_LIMITS } from "../../evaluation/limits";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { attributeOf, fieldsOf, keyOfStep, unwrap } from "../../syntax/query";
import type { Block, Expression, Traversal } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { asText } from "../../values/convert";
import { Cyclic } from "./cyclic";
import { childrenOf } from "./instance-walk";
import type { Numbering } from "./numbering";
import type { Unknowns } from "./unknowns";

/** An expression, with all that is needed to evaluate it. */
export interface Written {
  readonly module: ModuleInstance;
  readonly expression: Expression;
  readonly scope: Scope;
  /** The resource or call that it stands in, whose for_each gives `each`. */
  readonly holder?: Block;
}

const LAYOUT = new Set(["start", "end", "heredoc", "dotted"]);

/**
 * Tells whether two values that the evaluator knows nothing about are made in the same way: by the
 * same expression, however it is laid out, from the same ingredients.
 */
export class Recipes {
  private readonly known = new Map<Scope, Cyclic<Expression, number | undefined>>();
  private depth = 0;

  constructor(
    private readonly numbering: Numbering,
    private readonly unknowns: Unknowns,
  ) {}

  /** Undefined within a cycle, and past the limit on a chain of references. */
  of(written: Written): number | undefined {
    const { scope, expression } = written;
    if (this.depth >= EVALUATION_LIMITS.referenceDepth) return undefined;
    const inScope = getOrCompute(this.known, scope, () => new Cyclic(undefined));
    return inScope.get(expression, () => {
      this.depth += 1;
      const spelling = this.spell(written);
      this.depth -= 1;
      return this.numbering.of(spelling);
    });
  }

  private printOf(expression: Expression, { module, scope }: Written): string | undefined {
    return this.unknowns.fingerprint(evaluate(expression, scope), module.plan);
  }

  private spell(written: Written): string {
    const loopNames = new Set(
      descendants(written.expression).flatMap((inner) =>
        inner.kind === "for" ? [inner.keyName?.text, inner.valueName.text] : [],
      ),
    );
    return JSON.stringify(written.expression, (key, node: Expression | null | undefined) => {
      if (LAYOUT.has(key)) return undefined;
      if (node?.kind !== "traversal" || node.source.kind !== "variable") return node;
      if (loopNames.has(node.source.name)) return node;
      return (
        this.printOf(node, written) ?? {
          steps: node.steps,
          from: this.ingredient(written, node.source.name, node),
        }
      );
    });
  }

  private ingredient(written: Written, root: string, reference: Traversal): unknown {
    const head = { ...reference, steps: reference.steps.slice(0, root === "data" ? 2 : 1) };
    const print = root === "module" ? undefined : this.printOf(head, written);
    const keys = reference.steps.map(keyOfStep);
    return print ?? [root, ...definitionsOf(written, root, keys).map((each) => this.of(each))];
  }
}

type Keys = readonly (string | undefined)[];

function definitionsOf(written: Written, root: string, [name = "", ...rest]: Keys): Written[] {
  const { module, holder } = written;
  const { caller, scope } = module;
  const narrowed = (
    where: Omit<Written, "expression">,
    start?: Expression,
    keys = rest,
  ): Written[] => (start ? [{ ...where, expression: partAt(start, keys) }] : []);
  if (root === "local")
    return narrowed({ module, scope }, module.module.locals.get(name)?.attribute.value);
  if (root === "var" && caller) {
    const { block } = caller.call;
    const where = { module: caller.parent, scope: caller.scope, holder: block };
    return narrowed(where, attributeOf(block, name)?.value);
  }
  if (root === "each" && holder) {
    const each = written.scope.resolve("each");
    const key = "entries" in each ? each.entries.get("key") : undefined;
    return narrowed({ module, scope }, repetitionOf(holder)?.value, [key && asText(key), ...rest]);
  }
  const call = root === "module" ? module.module.calls.get(name) : undefined;
  return (call ? childrenOf(module, call) : []).flatMap((child) =>
    [...child.module.outputs]
      .filter(([output]) => rest.length === 0 || rest.includes(output))
      .flatMap(([, { block }]) =>
        narrowed({ module: child, scope: child.scope }, attributeOf(block, "value")?.value, []),
      ),
  );
}

/** As far into an object literal as the keys lead, so that an edit to its other entries does not count. */
function partAt(whole: Expression, [key, ...rest]: Keys): Expression {
  const bare = unwrap(whole);
  const part = bare.kind === "object" && key !== undefined ? fieldsOf(bare)?.get(key) : undefined;
  return part ? partAt(part, rest) : whole;
}

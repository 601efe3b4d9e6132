/** A module as `terraform validate` sees it: every input and resource is an unknown of its declared type. */
import { dequal } from "dequal";
import { getOrCompute } from "../common/memo";
import { fieldOf, type Field } from "../knowledge/schema";
import type { Declaration, Module, Resource } from "../modules/module";
import { readOnUse, resourceOutline } from "../modules/resources";
import { type Computed, queryIn } from "../query/query";
import type { Trace } from "../query/trace";
import { attributeOf, iteratorName } from "../syntax/query";
import type { Expression } from "../syntax/tree";
import { isPlainData, unknownsIn } from "../values/inspect";
import { attrTerm, opaqueTerm, type Term } from "../values/term";
import { STRING, UNSURE, withoutConstraints } from "../values/type";
import { objectValue, type UnknownValue, unknownValue, type Value } from "../values/value";
import { collectionOf, repetitionOf } from "./block-instance";
import { anyElementOf, collectionOfAny } from "./expressions/elements";
import { evaluate } from "./expressions/evaluate";
import { nothingSpent, type Scope, type Spent, withResolver } from "./expressions/scope";
import { typeOfField } from "./field-types";
import type { Guard } from "./guards";
import { LimitsReached } from "./limits";
import type { ModuleSource } from "./module-instance";
import { namespace } from "./namespaces";
import { RememberedValues } from "./remembered-values";
import type { Site } from "./sites";
import { readType } from "./variables";

const OPAQUE = unknownValue("opaque");

/** A resource, data source or module call. Of a resource's block, only the meta-arguments may be read. */
export interface Addressed extends Declaration {
  readonly address: string;
}

/** A part of a resource's schema. */
export interface FieldOrigin {
  readonly module: Module;
  readonly resource: Resource;
  /** Empty for the resource itself. */
  readonly path: readonly string[];
  readonly field: Field;
}

/** Where a value comes from. */
export interface Source {
  /** Its elements are the instances of a repeated block. */
  readonly instancesOf?: Addressed;
  /** It is the one instance of a block that is not repeated. */
  readonly soleInstanceOf?: Addressed;
  /** Its members are the outputs of a module. */
  readonly outputsOf?: Module;
  readonly origin?: FieldOrigin;
}

const sources = new WeakMap<Term, Source>();

/** A value keeps its term through locals, outputs, loops and functions that only move it. */
export function sourceOf(value: Value): Source | undefined {
  return value.kind === "unknown" && value.origin ? sources.get(value.origin) : undefined;
}

function from(source: Source, origin: Term, value: UnknownValue): UnknownValue {
  sources.set(origin, source);
  return { ...value, origin };
}

export class Validation {
  readonly scope: Scope;
  private readonly values: RememberedValues;
  private readonly namespaces = new Map<string, Value>();
  private readonly elements = new Map<Expression, Computed<Value>>();

  /** With no inputs, all calls of a module give the same, so `others` holds one for each. */
  constructor(
    private readonly source: ModuleSource,
    private readonly module: Module,
    /** Gives the same module's after later edits. With it, a local whose type stays spares its readers. */
    private readonly latest?: () => Validation,
    private readonly others = new Map<Module, Validation>(),
    private readonly spent: Spent = nothingSpent(),
  ) {
    others.set(module, this);
    const limitsReached = new LimitsReached();
    this.values = new RememberedValues("", module, spent, limitsReached);
    const resolve = (name: string): Value =>
      getOrCompute(this.namespaces, name, () => this.open(name));
    // Types have no part in the ways of 0.11.
    this.scope = { dialect: "modern", resolve, samplesElements: true, limitsReached, spent };
  }

  /** Of `var.x`, `local.x`, `output.x`, `module.x` or a resource. */
  valueAt(address: string): Value {
    const known = this.values.recall(address);
    if (known) return known;
    const [kind, name = ""] = address.split(".");
    const { locals, outputs, variables } = this.module;
    if (kind === "local") {
      const blamed = locals.peek(name)?.attribute.value;
      const value = this.values.get(address, blamed, () =>
        this.valueOf(locals.get(name)?.attribute.value),
      );
      if (this.latest && isPlainData(value) && !unknownsIn(value).some(sourceOf))
        this.traceOf(address)?.stopWhereSame(recomputing(this.latest, address, value));
      return value;
    }
    if (kind === "output") {
      const output = outputs.get(name);
      const value = output && attributeOf(output.block, "value")?.value;
      return this.values.get(address, value, () => ofDeclaredType(output) ?? this.valueOf(value));
    }
    return this.values.get(address, undefined, () => {
      if (kind === "var") return ofDeclaredType(variables.get(name)) ?? OPAQUE;
      return kind === "module" ? this.callValue(name) : this.resourceValue(address);
    });
  }

  /** Undefined where the value was cut short by a limit. */
  traceOf(address: string): Trace | undefined {
    return this.values.traceOf(address);
  }

  /** With `self`, `each`, the iterators of dynamic blocks and the variables of the loops among `guards`. */
  scopeAt({ address, blocks, attribute }: Site, guards: readonly Guard[] = []): Scope {
    let scope = withLazyName(this.scope, "self", () => {
      const whole = this.valueAt(address);
      return sourceOf(whole)?.instancesOf ? anyElementOf(whole) : whole;
    });
    for (const [depth, block] of blocks.entries()) {
      const forEach = depth === 0 ? attributeOf(block, "for_each")?.value : collectionOf(block);
      const isOutside = depth === 0 ? forEach === attribute.value : block === blocks.at(-1);
      if (forEach === undefined || isOutside) continue;
      const outer = scope;
      scope = withLazyName(outer, depth === 0 ? "each" : iteratorName(block), () =>
        objectValue([
          ["key", depth === 0 ? { ...OPAQUE, type: STRING } : OPAQUE],
          ["value", this.elementOf(forEach, outer)],
        ]),
      );
    }
    for (const guard of guards) {
      if (guard.kind !== "loop") continue;
      const { keyName, valueName, collection } = guard.loop;
      const outer = scope;
      if (keyName) scope = withLazyName(scope, keyName.text, () => OPAQUE);
      scope = withLazyName(scope, valueName.text, () => this.elementOf(collection, outer));
    }
    return scope;
  }

  private elementOf(collection: Expression, scope: Scope): Value {
    return queryIn(this.elements, collection, () => anyElementOf(evaluate(collection, scope)));
  }

  private valueOf(expression: Expression | undefined): Value {
    return expression ? evaluate(expression, this.scope) : OPAQUE;
  }

  private open(root: string): Value {
    return namespace((name) =>
      root === "data" ? this.open(`data.${name}`) : this.valueAt(`${root}.${name}`),
    );
  }

  private resourceValue(address: string): Value {
    const { module } = this;
    const outline = resourceOutline(module, address);
    if (outline === undefined) return OPAQUE;
    const fields = this.source.schemaOf(module, outline)?.fields;
    if (fields === undefined) return repeated(outline, {});
    const origin = { module, resource: readOnUse(module, outline), path: [], field: { fields } };
    return repeated(outline, { origin }, membersOf(origin, opaqueTerm(address)));
  }

  private callValue(name: string): Value {
    const { source, module, others } = this;
    const written = module.calls.get(name);
    if (written === undefined) return OPAQUE;
    const call = { ...written, address: `module.${name}` };
    if (call.folder === undefined) return repeated(call, {});
    const callee = source.moduleIn(call.folder, module.dialect);
    const inner =
      others.get(callee) ?? new Validation(source, callee, undefined, others, this.spent);
    return repeated(call, { outputsOf: callee }, (output) =>
      callee.outputs.has(output) ? inner.valueAt(`output.${output}`) : undefined,
    );
  }
}

// It outlives the revision, and so stands where no closure can capture that.
function recomputing(
  latest: () => Validation,
  address: string,
  before: Value,
): () => Trace | undefined {
  return () => {
    const validation = latest();
    return dequal(validation.valueAt(address), before) ? validation.traceOf(address) : undefined;
  };
}

function withLazyName(outer: Scope, name: string, value: () => Value): Scope {
  return withResolver(outer, (wanted) => (wanted === name ? value() : outer.resolve(wanted)));
}

function ofDeclaredType(declaration: Declaration | undefined): Value | undefined {
  const constraint = declaration && attributeOf(declaration.block, "type")?.value;
  const type = constraint && withoutConstraints(readType(constraint) ?? UNSURE, UNSURE);
  return type && { ...OPAQUE, type };
}

/** What a reference to a block gives. Without `member`, nothing is known of its instances. */
function repeated(declaration: Addressed, source: Source, member?: UnknownValue["member"]): Value {
  const { address, block } = declaration;
  const repetition = repetitionOf(block)?.name.text;
  if (repetition === undefined) {
    const instance = { ...OPAQUE, member: member ?? (() => undefined) };
    return from({ ...source, soleInstanceOf: declaration }, opaqueTerm(address), instance);
  }
  const instance = member
    ? from(source, opaqueTerm(`${address}[*]`), { ...OPAQUE, member })
    : OPAQUE;
  const instances = collectionOfAny(repetition === "count" ? "list" : "map", () => instance);
  return from({ instancesOf: declaration }, opaqueTerm(address), instances);
}

function membersOf(holder: FieldOrigin, term: Term): UnknownValue["member"] {
  return (name) => {
    const field = fieldOf(holder.field.fields, name);
    return field && fieldValue({ ...holder, path: [...holder.path, name], field }, term, name);
  };
}

function fieldValue(origin: FieldOrigin, holder: Term, name: string): Value {
  const { nesting = "single", fields } = origin.field;
  const type = fields ? undefined : typeOfField(origin.field);
  if (type && !("element" in type)) return { ...OPAQUE, type };
  const term = attrTerm(holder, name);
  if (type) return from({ origin }, term, { ...OPAQUE, type });
  const object = from({ origin }, attrTerm(term, "*"), {
    ...OPAQUE,
    member: membersOf(origin, term),
  });
  return nesting === "single"
    ? object
    : from(
        { origin },
        term,
        collectionOfAny(nesting, () => object),
      );
}

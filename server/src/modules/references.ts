import { getOrCompute, memoised } from "../common/memo";
import { query } from "../query/query";
import { leadingNames, literalText, rootName, unwrap } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Attribute, Block, Dialect, Expression, Item, Traversal, Tree } from "../syntax/tree";
import { attributesWithin, descendants, forEachWithin } from "../syntax/walk";
import { addressRead, type SplitAddress, splitAddress } from "./addresses";
import { LOCALS } from "./declarations";
import type { Assignment, Module, Resource } from "./module";
import { ofOneAddress, type Question, type Selection } from "./observation";
import { type Unit, unitsIn, unitsOf } from "./units";

/** An expression, with what encloses it. */
export interface Occurrence<T extends Expression = Expression> {
  readonly file: SourceFile;
  /** The top-level item that it is in. */
  readonly owner: Item;
  readonly attribute: Attribute;
  readonly expression: T;
}

/** A traversal that starts with a resource's address. */
export type ResourceReference = Occurrence<Traversal> & SplitAddress;

/** Every expression in the module, those in half-typed blocks too. */
export const occurrencesIn = query((module: Module): readonly Occurrence[] =>
  unitsIn(module).flatMap(({ occurrences }) => occurrences),
);

export function referencesTo(
  module: Module,
  { address }: Pick<Resource, "address">,
): readonly ResourceReference[] {
  return directReadersOf(module, address).flatMap(
    (reader) => referencesByAddress(reader).get(address) ?? [],
  );
}

const referencesByAddress = memoised(({ occurrences }: Unit) => {
  const references = new Map<string, ResourceReference[]>();
  for (const occurrence of occurrences) {
    const { expression } = occurrence;
    const parts = splitAddress(expression);
    if (parts === undefined || expression.kind !== "traversal") continue;
    getOrCompute(references, parts.address, () => []).push({ ...occurrence, expression, ...parts });
  }
  return references;
});

/** Whether a reference may stand where no fix rewrites it: in JSON, the other tool's file, or code that we cannot read. */
export function hasHiddenReferences(module: Module, { type, name }: Resource): boolean {
  const { passedOver } = module.sources;
  return [...module.files, ...passedOver].some((file) => {
    const isOutOfReach =
      file.isJson || passedOver.includes(file) || !file.isReadable(module.dialect);
    return file.refusal !== undefined || (isOutOfReach && file.text.includes(`${type}.${name}`));
  });
}

/** Whether a fix that rewrites or removes the block can point every reference elsewhere. Not one within it. */
export function canRedirectReferences(module: Module, resource: Resource): boolean {
  const readsItself = referencesTo(module, resource).some(({ owner }) => owner === resource.block);
  return !readsItself && !hasHiddenReferences(module, resource);
}

/** Whether an expression or block uses one of these names, such as `count` or an iterator. */
export function usesName(node: Expression | Item, ...names: readonly string[]): boolean {
  return expressionsOf(node).some(
    (inner) => inner.kind === "variable" && names.includes(inner.name),
  );
}

export function expressionsOf(node: Expression | Attribute | Block): Expression[] {
  if (node.kind !== "block" && node.kind !== "attribute") return descendants(node);
  return attributesWithin([node]).flatMap((attribute) => descendants(attribute.value));
}

/** The expressions within `roots`, and within the locals that they use. */
export function expressionsBehind(module: Module, roots: readonly Expression[]): Expression[] {
  return [...withLocals(module, roots, LOCALS.one)].flatMap(descendants);
}

/** Makes a function that gives what `read` finds in some expressions, and in the locals that they use. */
export function throughAllLocals<Found>(
  read: (root: Expression) => readonly Found[],
): (module: Module, roots: readonly Root[]) => Iterable<Found> {
  const readOnce = memoised(read);
  // An edit to a local matters only if something else is then found in it.
  const findings = ofOneAddress(({ locals }, name) => {
    const value = locals.get(name)?.attribute.value;
    return value ? JSON.stringify([readOnce(value), localsIn(value)]) : "";
  }, LOCAL);
  return function* (module, roots) {
    for (const root of withLocals(module, roots, findings)) yield* readOnce(root);
  };
}

const LOCAL = "local.";

/** An expression, or the name of a local. */
type Root = Expression | string;

/** The roots, then the definitions of the locals behind them, of each of which `aspect` is depended on. */
function* withLocals(
  module: Module,
  roots: readonly Root[],
  aspect: Question | Selection<Assignment>,
): Generator<Expression> {
  const found = new Set(roots);
  for (const root of found) {
    if (typeof root === "string") {
      module.dependOn(aspect, root);
      found.add(module.locals.peek(root)?.attribute.value ?? root);
    } else {
      yield root;
      for (const name of localsIn(root)) found.add(name);
    }
  }
}

const namesIn = memoised((root: Expression): readonly string[] => {
  const names = new Set<string>();
  forEachWithin(root, (expression) => {
    const name = expression.kind === "call" ? expression.name.text : addressRead(expression);
    if (name !== undefined) names.add(name);
  });
  return [...names];
});

const localsIn = memoised((root: Expression): readonly string[] =>
  namesIn(root).flatMap((name) => (name.startsWith(LOCAL) ? name.slice(LOCAL.length) : [])),
);

/** The addresses that expressions read and the functions that they call, also through locals. */
export const namesBehind = throughAllLocals(namesIn);

export function isResourceOrCall(module: Module, name: string): boolean {
  if (!name.includes(".") || name.startsWith("var.") || name.startsWith(LOCAL)) return false;
  return name.startsWith("module.") || module.resources.has(name);
}

/** What an expression stands for, once any locals that only name it are seen through. */
export function throughLocals(
  module: Module,
  file: SourceFile,
  start: Expression,
): { file: SourceFile; expression: Expression } {
  let found = { file, expression: unwrap(start) };
  for (const seen = new Set<Expression>(); !seen.has(found.expression);) {
    const { expression } = found;
    seen.add(expression);
    const [kind, name = ""] = leadingNames(expression);
    const isWholeLocal =
      kind === "local" && expression.kind === "traversal" && expression.steps.length === 1;
    const local =
      isWholeLocal && module.isCertain(`local.${name}`) ? module.locals.get(name) : undefined;
    if (local) found = { file: local.file, expression: unwrap(local.attribute.value) };
  }
  return found;
}

/** The definition of the local that an expression starts with. */
export function localValue(module: Module, expression: Expression): Expression | undefined {
  if (rootName(expression) !== "local") return undefined;
  return module.locals.get(leadingNames(expression)[1] ?? "")?.attribute.value;
}

/** Whether the reference names a thing, as in `depends_on`, rather than reading its value. */
export function isDependency({ attribute }: Occurrence): boolean {
  return attribute.name.text === "depends_on" || attribute.name.text === "replace_triggered_by";
}

/** The entries of `depends_on` that name a resource in quotes, as 0.11 has them. */
export function quotedDependenciesOn(module: Module, { address }: Resource): readonly Occurrence[] {
  return directReadersOf(module, address)
    .flatMap(({ occurrences }) => occurrences)
    .filter((each) => isDependency(each) && literalText(each.expression) === address);
}

export function ownerType({ owner }: Occurrence): string | undefined {
  return owner.kind === "block" ? owner.type.text : undefined;
}

type ReadersByAddress = ReadonlyMap<string, readonly Unit[]>;

const readersByTree = new WeakMap<Tree, ReadersByAddress>();

/** The units that refer to one of the addresses, directly or through others. */
export function readersOf({ files, dialect }: Module, addresses: Iterable<string>): Set<Unit> {
  const indexes = files.map((file) => readersIn(file, dialect));
  const readers = new Set<Unit>();
  const pending = new Set(addresses);
  for (const address of pending) {
    for (const index of indexes) {
      for (const reader of index.get(address) ?? []) {
        readers.add(reader);
        if (reader.address !== undefined) pending.add(reader.address);
      }
    }
  }
  return readers;
}

export function directReadersOf(module: Module, address: string): readonly Unit[] {
  return module.select(directReaders, address);
}

const directReaders: Selection<Unit> = ({ files, dialect }, address) =>
  files.flatMap((file) => readersIn(file, dialect).get(address) ?? []);

function readersIn(file: SourceFile, dialect: Dialect): ReadersByAddress {
  return getOrCompute(readersByTree, file.tree(dialect), () => {
    const index = new Map<string, Unit[]>();
    for (const unit of unitsOf(file, dialect)) {
      for (const address of unit.references) getOrCompute(index, address, () => []).push(unit);
    }
    return index;
  });
}

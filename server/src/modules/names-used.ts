/** The places where a module names something that it must declare. */
import { memoised } from "../common/memo";
import { visitNames } from "../syntax/loop-scopes";
import { attributeOf, blocksOf, isDynamic, iteratorName, nameOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Attribute, Block, Loop, Span, Step, Traversal } from "../syntax/tree";
import { contains } from "../syntax/walk";
import { splitAddress } from "./addresses";
import { isOverrideFile } from "./files";
import type { Module } from "./module";
import type { Unit } from "./units";

export interface NameUse {
  readonly file: SourceFile;
  /** The top-level block that it is in. */
  readonly owner: Block;
  /** The iterators of the dynamic blocks that generate it, outermost first. */
  readonly iterators: readonly string[];
  readonly attribute: Attribute;
  readonly expression: Traversal;
  /** Such as `var.x`, `module.x` or `data.type.x`. */
  readonly address: string;
  readonly span: Span;
  /** The steps after the address. */
  readonly steps: readonly Step[];
}

/** Roots that Terraform provides or reserves. */
const BUILT_IN = new Set([
  "each",
  "count",
  "self",
  "path",
  "terraform",
  "tofu",
  "caller",
  "template",
  "lazy",
  "arg",
  "list",
  "run",
  "output",
  "check",
]);

/** `moved` and `removed` name what is gone, and `terraform` has names of its own. */
export const READING_BLOCKS = new Set([
  "resource",
  "data",
  "ephemeral",
  "action",
  "module",
  "output",
  "locals",
  "provider",
  "variable",
  "check",
  "import",
]);

/** Arguments that name a provider, a field, a type or a target, as `block.argument`. */
export const NOT_READ =
  /^(resource|data|ephemeral|action|import)\.provider$|^module\.providers$|^lifecycle\.ignore_changes$|^import\.to$|^output\.type$/;

/** The uses of the addresses that pass the test. */
export function namesUsedIn(
  units: readonly Unit[],
  isWanted: (address: string) => boolean,
): NameUse[] {
  const mayBeUse = (address: string): boolean => isWanted(address) && !isBuiltIn(address);
  return units
    .filter(({ references }) => references.some(mayBeUse))
    .flatMap(usesIn)
    .filter(({ address }) => isWanted(address));
}

const usesIn = memoised(({ file, owner, item: whole }: Unit): NameUse[] => {
  if (owner.kind !== "block" || !READING_BLOCKS.has(owner.type.text)) return [];
  const uses: NameUse[] = [];
  const visit = (block: Block, outer: readonly string[], items = block.items): void => {
    // Where only the word `dynamic` is missing, another rule says so.
    const iterates = block !== owner && (isDynamic(block) || attributeOf(block, "for_each"));
    const bound = iterates ? [...outer, iteratorName(block)] : outer;
    for (const item of items) {
      if (item.kind === "block") visit(item, bound);
      else if (!NOT_READ.test(`${block.type.text}.${item.name.text}`)) {
        visitNames(item.value, bound, {
          enter: withLoopNames,
          use: (root, expression, names) => {
            if (expression.kind !== "traversal" || names.includes(root.name)) return;
            const named = BUILT_IN.has(root.name) ? undefined : splitAddress(expression);
            if (named === undefined) return;
            const { address, addressSpan: span, steps } = named;
            uses.push({
              file,
              owner,
              iterators: outer,
              attribute: item,
              expression,
              address,
              span,
              steps,
            });
          },
        });
      }
    }
  };
  // Only a variable's validations may refer to anything.
  const roots = owner.type.text === "variable" ? blocksOf(owner, "validation") : [owner];
  for (const root of roots) visit(root, [], whole === owner ? root.items : [whole]);
  return uses;
});

/** Terraform never reads an argument that an override file replaces. */
export function isInEffect(
  module: Module,
  { file, owner, attribute }: Pick<NameUse, "file" | "owner" | "attribute">,
): boolean {
  const later = module.files.slice(module.files.indexOf(file) + 1);
  const overrides = later.filter(({ path }) => isOverrideFile(path));
  if (overrides.length === 0) return true;
  const holder = owner.items.find((item) => contains(item, attribute));
  return !overrides
    .flatMap((override) => module.itemsOf(override))
    .some(
      (other) =>
        other.kind === "block" &&
        other.type.text === owner.type.text &&
        other.labels.every(({ text }, index) => text === owner.labels[index]?.text) &&
        other.items.some((item) => holder && nameOf(item) === nameOf(holder)),
    );
}

export function withLoopNames(
  { keyName, valueName }: Loop,
  bound: readonly string[],
): readonly string[] {
  return [...bound, valueName.text, ...(keyName ? [keyName.text] : [])];
}

function isBuiltIn(address: string): boolean {
  return BUILT_IN.has(address.slice(0, address.indexOf(".")));
}

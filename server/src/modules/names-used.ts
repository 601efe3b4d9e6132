/** The places where a module names something that it must declare. */
import { kept } from "../common/memo";
import { visitNames } from "../syntax/loop-scopes";
import { attributeOf, blocksOf, isDynamic, iteratorName, leadingNames } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Attribute, Block, Dialect, Loop, Span, Step, Traversal, Tree } from "../syntax/tree";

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
const HAVE_TYPES = new Set(["data", "ephemeral", "action"]);

/** `moved` and `removed` name what is gone, and `terraform` has names of its own. */
const READING_BLOCKS = new Set([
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
const NOT_READ =
  /^(resource|data|ephemeral|action|import)\.provider$|^module\.providers$|^lifecycle\.ignore_changes$|^import\.to$|^output\.type$/;

const usesByTree = new WeakMap<Tree, readonly NameUse[]>();

export function namesUsedIn(file: SourceFile, dialect: Dialect): readonly NameUse[] {
  return kept(usesByTree, file.tree(dialect), ({ items }) =>
    items.flatMap((item) =>
      item.kind === "block" && READING_BLOCKS.has(item.type.text) ? usesInBlock(file, item) : [],
    ),
  );
}

function usesInBlock(file: SourceFile, owner: Block): NameUse[] {
  const uses: NameUse[] = [];
  const visit = (block: Block, outer: readonly string[]): void => {
    // Where only the word `dynamic` is missing, another rule says so.
    const iterates = block !== owner && (isDynamic(block) || attributeOf(block, "for_each"));
    const bound = iterates ? [...outer, iteratorName(block)] : outer;
    for (const item of block.items) {
      if (item.kind === "block") visit(item, bound);
      else if (!NOT_READ.test(`${block.type.text}.${item.name.text}`)) {
        visitNames(item.value, bound, {
          enter: withLoopNames,
          use: (root, expression, names) => {
            if (expression.kind !== "traversal" || names.includes(root.name)) return;
            const named = addressOf(expression);
            if (named)
              uses.push({ file, owner, iterators: outer, attribute: item, expression, ...named });
          },
        });
      }
    }
  };
  // Only a variable's validations may refer to anything.
  const roots = owner.type.text === "variable" ? blocksOf(owner, "validation") : [owner];
  for (const root of roots) visit(root, []);
  return uses;
}

function withLoopNames({ keyName, valueName }: Loop, bound: readonly string[]): readonly string[] {
  return [...bound, valueName.text, ...(keyName ? [keyName.text] : [])];
}

function addressOf(expression: Traversal): Pick<NameUse, "address" | "span" | "steps"> | undefined {
  const names = leadingNames(expression);
  const [root = ""] = names;
  const length = HAVE_TYPES.has(root) || root === "resource" ? 3 : 2;
  const last = expression.steps[length - 2];
  if (BUILT_IN.has(root) || names.length < length || last === undefined) return undefined;
  return {
    address: names.slice(root === "resource" ? 1 : 0, length).join("."),
    span: { start: expression.start, end: last.end },
    steps: expression.steps.slice(length - 1),
  };
}

/** The places where a module names something that it must declare. */
import { kept } from "../common/memo";
import { attributeOf, blocksOf, isDynamic, iteratorName, leadingNames } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type {
  Attribute,
  Block,
  Dialect,
  Expression,
  Loop,
  Span,
  Step,
  TemplatePart,
  Traversal,
  Tree,
} from "../syntax/tree";
import { childrenOf } from "../syntax/walk";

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
        visitFree(item.value, bound, (expression) => {
          const named = addressOf(expression);
          if (named)
            uses.push({ file, owner, iterators: outer, attribute: item, expression, ...named });
        });
      }
    }
  };
  // Only a variable's validations may refer to anything.
  const roots = owner.type.text === "variable" ? blocksOf(owner, "validation") : [owner];
  for (const root of roots) visit(root, []);
  return uses;
}

type Visitor = (traversal: Traversal) => void;

/** Visits the traversals that start with a name which no loop binds. */
function visitFree(expression: Expression, bound: readonly string[], visit: Visitor): void {
  if (expression.kind === "template") return visitParts(expression.parts, bound, visit);
  if (expression.kind === "traversal") {
    const { source } = expression;
    if (source.kind === "variable" && !bound.includes(source.name)) visit(expression);
  }
  const inner = expression.kind === "for" ? withLoopNames(bound, expression) : bound;
  for (const child of childrenOf(expression)) {
    const isCollection = expression.kind === "for" && child === expression.collection;
    visitFree(child, isCollection ? bound : inner, visit);
  }
}

function visitParts(
  parts: readonly TemplatePart[],
  bound: readonly string[],
  visit: Visitor,
): void {
  for (const part of parts) {
    if (part.kind === "interpolation") {
      visitFree(part.expression, bound, visit);
    } else if (part.kind === "if-directive") {
      visitFree(part.condition, bound, visit);
      visitParts([...part.whenTrue, ...part.whenFalse], bound, visit);
    } else if (part.kind === "for-directive") {
      visitFree(part.collection, bound, visit);
      visitParts(part.body, withLoopNames(bound, part), visit);
    }
  }
}

function withLoopNames(bound: readonly string[], { keyName, valueName }: Loop): string[] {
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

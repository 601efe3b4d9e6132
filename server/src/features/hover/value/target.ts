import type { Module } from "../../../modules/module";
import { leadingNames } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Attribute, Block, Expression, Span, TemplatePart } from "../../../syntax/tree";
import { contains, descendants, pathTo } from "../../../syntax/walk";
import { itemsAround } from "../items-around";

/** What is under the cursor, of the things that have a value. */
export type HoverTarget = { readonly span: Span } & (
  | { readonly kind: "variable" | "local" | "output"; readonly name: string }
  | {
      readonly kind: "repetition";
      readonly blocks: readonly Block[];
      readonly attribute: Attribute;
    }
  | {
      readonly kind: "reference";
      readonly blocks: readonly Block[];
      readonly expression: Expression;
    }
);

/** These name things; they do not read them. */
const NAMING_ARGUMENTS = new Set([
  "depends_on",
  "provider",
  "providers",
  "iterator",
  "ignore_changes",
  "replace_triggered_by",
]);
const BLOCKS_WITHOUT_VALUES = new Set(["moved", "removed", "import", "terraform"]);

export function targetAt(
  module: Module,
  file: SourceFile,
  offset: number,
): HoverTarget | undefined {
  const cursor = { start: offset, end: offset };
  const path = itemsAround(module.itemsOf(file), cursor);
  const blocks = path.filter((item) => item.kind === "block");
  const [[top], item] = [blocks, path.at(-1)];
  if (!top || !item || BLOCKS_WITHOUT_VALUES.has(top.type.text)) return undefined;
  const kind = top.type.text;

  if (item.kind === "block") {
    const [label] = item.labels;
    const isNamed = item === top && label && contains(label, cursor);
    return isNamed && (kind === "variable" || kind === "output")
      ? { kind, name: label.text, span: label }
      : undefined;
  }
  const name = item.name.text;
  if (!contains(item.name, cursor)) {
    const isType = kind === "variable" && name === "type";
    return NAMING_ARGUMENTS.has(name) || isType
      ? undefined
      : referenceAt(blocks, item.value, cursor);
  }
  if (kind === "locals") return { kind: "local", name, span: item.name };
  const repeats =
    blocks.length === 1
      ? ["resource", "data", "module"].includes(kind)
      : blocks.at(-1)?.type.text === "dynamic";
  const isRepetition = repeats && (name === "count" || name === "for_each");
  return isRepetition
    ? { kind: "repetition", blocks, attribute: item, span: item.name }
    : undefined;
}

function referenceAt(
  blocks: readonly Block[],
  root: Expression,
  cursor: Span,
): HoverTarget | undefined {
  const path = pathTo(root, cursor);
  const reference = path.findLast(
    (node) => node.kind === "traversal" && node.source.kind === "variable",
  );
  if (reference?.kind !== "traversal") return undefined;
  // A loop's own names have a value only while it runs.
  const loopNames = path.flatMap(namesBoundBy);
  const needsLoop = (node: Expression): boolean =>
    descendants(node).some((inner) => loopNames.includes(leadingNames(inner)[0]));
  const cut = reference.steps.findIndex((step) => step.kind === "index" && needsLoop(step.key));
  const steps = cut < 0 ? reference.steps : reference.steps.slice(0, cut);
  const expression = { ...reference, steps, end: steps.at(-1)?.end ?? reference.start };
  if (needsLoop(reference.source) || !contains(expression, cursor)) return undefined;
  return { kind: "reference", blocks, expression, span: expression };
}

function namesBoundBy(node: Expression | TemplatePart): (string | undefined)[] {
  if (node.kind === "template") return node.parts.flatMap(namesBoundBy);
  if (node.kind === "if-directive")
    return [...node.whenTrue, ...node.whenFalse].flatMap(namesBoundBy);
  if (node.kind !== "for" && node.kind !== "for-directive") return [];
  const own = [node.valueName, node.keyName].flatMap((name) => name?.text ?? []);
  return node.kind === "for" ? own : [...own, ...node.body.flatMap(namesBoundBy)];
}

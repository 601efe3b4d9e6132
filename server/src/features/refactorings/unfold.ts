import { bodyText, fragmentText, operandText, repeatedText } from "../../edits/code";
import { foldBlocks, runsIn } from "../../edits/fold-blocks";
import { MAX_WRITTEN_OUT } from "../../edits/repetition";
import { type Fix, Rewrite } from "../../edits/rewrite";
import { type Splice, spliceOf } from "../../edits/splice";
import type { Declaration, Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { parseExpression } from "../../syntax/parse";
import {
  attributeOf,
  contentOf,
  fieldsOf,
  generatedType,
  isDynamic,
  keyOfStep,
  leadingNames,
  META_BLOCKS,
} from "../../syntax/query";
import type { Block, Expression, Span } from "../../syntax/tree";
import { contains, descendants, itemsWithin } from "../../syntax/walk";
import { parentOf, scopesOf, type Use } from "../navigation/scopes";
import { Refusal } from "../refusal";
import { type Round, roundsOf } from "./rounds";

export function unfoldingTitle(block: Block): string {
  return `Write out the dynamic "${generatedType(block)}" block`;
}

/** The same blocks in the same order, so today's plan stays. Throws a `Refusal` where it might not. */
export function unfoldDynamic(project: Project, module: Module, { file, block }: Declaration): Fix {
  const collection = attributeOf(block, "for_each")?.value;
  const content = contentOf(block);
  if (!collection || !content) throw new Refusal("The block lacks its for_each or its content.");
  if (attributeOf(block, "labels")) throw new Refusal("Blocks with labels are not written out.");
  const { rounds, frozen } = roundsOf(project, module, file, collection);
  if (rounds.length === 0) throw new Refusal("It generates no block.");
  if (rounds.length > MAX_WRITTEN_OUT)
    throw new Refusal(`It generates more than ${MAX_WRITTEN_OUT} blocks.`);

  const { bindings } = scopesOf(file, "modern");
  const read = new Set(descendants(collection).map((inner) => leadingNames(inner)[0]));
  const hiding = bindings.find(({ name }) => contains(content, name) && read.has(name.text));
  if (hiding) throw new Refusal(`${hiding.name.text} means something else within the content.`);

  const uses = bindings.find(({ extent }) => extent === block)?.uses ?? [];
  const bodies = rounds.map((round) => {
    const splices = uses.map((use) => substituted(use, round));
    return bodyText(file, content, splices);
  });
  const text = repeatedText(generatedType(block), bodies);
  const changes = new Rewrite("modern").replace(file, block, text).finish();
  const title = unfoldingTitle(block);
  if (frozen === undefined) return { title, safe: true, changes };
  return { title: `${title}, freezing the present value of ${frozen}`, safe: false, changes };
}

function substituted(use: Use, round: Round): Splice {
  const { file, expression } = use;
  const { code, end } = readFrom(round, expression);
  const span = { start: expression.start, end };
  if (end < expression.end) return spliceOf(span, operandText(code));

  const parent = parentOf(use, expression);
  const interpolation = plainInterpolation(parent, span);
  const isPlainlyWritten = interpolation && /^\$\{[^~]*\}$/.test(file.textOf(interpolation));
  // After a `$`, a brace would open an interpolation.
  const isSafeText = /^(\d+|"(?!\{).*")$/.test(code);
  if (isPlainlyWritten && isSafeText && !/[$%]/.test(file.text.charAt(interpolation.start - 1)))
    return spliceOf(interpolation, fragmentText(code));
  const isKey = parent?.kind === "object" && parent.entries.some(({ key }) => key === expression);
  const isOperand = ["unary", "binary", "conditional"].includes(parent?.kind ?? "");
  if (isKey) return spliceOf(span, `(${code})`);
  return spliceOf(span, isOperand ? operandText(code) : code);
}

/** Follows `iterator.value.a.b` as far into the element's code as that is written out. */
function readFrom(round: Round, use: Use["expression"]): { code: string; end: number } {
  const [first, ...steps] = use.kind === "traversal" ? use.steps : [];
  const member = keyOfStep(first);
  if (first === undefined || (member !== "key" && member !== "value"))
    return { code: `{ key = ${round.key}, value = ${round.value} }`, end: first?.start ?? use.end };
  let [code, end] = [round[member], first.end];
  for (const step of steps) {
    const { expression } = parseExpression(code, "modern");
    const key = keyOfStep(step);
    const fields = expression.kind === "object" ? fieldsOf(expression) : undefined;
    const field = key === undefined ? undefined : fields?.get(key);
    if (field === undefined) break;
    [code, end] = [code.slice(field.start, field.end), step.end];
  }
  return { code, end };
}

/** The `${ }` around a span, where it is one part of a longer quoted string. */
function plainInterpolation(parent: Expression | undefined, span: Span): Span | undefined {
  if (parent?.kind !== "template" || parent.heredoc || parent.parts.length < 2) return undefined;
  return parent.parts.find((part) => part.kind === "interpolation" && contains(part, span));
}

/** Each run of like blocks at a selection, as one dynamic block. */
export function foldsAt(module: Module, path: string, selection: Span): Fix[] {
  const resource = [...module.resources.values()].find(
    ({ file, block }) => file.path === path && contains(block, selection),
  );
  if (resource === undefined || resource.block.broken || module.dialect === "legacy") return [];
  const parents = itemsWithin([resource.block]).filter(
    (item): item is Block => item.kind === "block" && contains(item, selection),
  );
  if (parents.some((block) => META_BLOCKS.has(block.type.text))) return [];
  return parents
    .flatMap((parent) => (isDynamic(parent) ? [] : runsIn(resource.file, parent)))
    .filter((run) => run.some(({ start, end }) => start <= selection.end && end >= selection.start))
    .flatMap((run) => foldBlocks(resource.file, run) ?? []);
}

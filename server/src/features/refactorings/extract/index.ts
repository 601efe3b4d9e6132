import { extname, join, relative } from "pathe";
import { groupBy } from "../../../common/collections";
import { counted } from "../../../common/wording";
import { blockText, freeName, quoted } from "../../../edits/code";
import { commandText, MOVED_SINCE, movedText } from "../../../edits/migration";
import { type FileChange, type Fix, Rewrite } from "../../../edits/rewrite";
import { type Splice, spliceOf, textWith } from "../../../edits/splice";
import { requireTerraform } from "../../../edits/version-bounds";
import type { Module } from "../../../modules/module";
import { firstOffset, lineEndAt, lineStartAt } from "../../../syntax/lines";
import { attributeOf, literalText } from "../../../syntax/query";
import { SourceFile } from "../../../syntax/source-file";
import type { Span } from "../../../syntax/tree";
import { contains } from "../../../syntax/walk";
import type { Workspace } from "../../../workspace/workspace";
import { refuseInstalled, refuseShared, refuseWithoutMoved } from "../../edit-guards";
import { impliedMoves } from "../../implied-moves";
import { Refusal } from "../../refusal";
import { Boundary } from "./boundary";
import { stemOf } from "./ports";
import { providersOf } from "./providers";
import { type Part, Selection } from "./selection";

const MODULES = "modules";
const FILE_SUPPRESSION = "faultline-ignore-file";

/** Code that leaves a file, with its comments. */
interface Cutting extends Span {
  readonly file: SourceFile;
}

export function hasState({ address }: Part): boolean {
  return !address.startsWith("data.");
}

export function extractionTitle(chosen: readonly Part[]): string {
  const [only] = chosen.length === 1 ? chosen : [];
  return `Move ${only?.address ?? counted(chosen.length, "block")} into a new module`;
}

/** The parts are of one file, in its order. Throws a `Refusal` where the plan would not stay as it is. */
export function extractModule(
  workspace: Workspace,
  module: Module,
  lead: Part,
  chosen: readonly Part[],
): Fix {
  const { project } = workspace;
  const { folder } = module;
  const versions = project.versions(folder);
  refuseInstalled(project, folder, lead.address);
  refuseWithoutMoved(versions);
  const selection = new Selection(project, module, chosen);
  const name = freeCallName(workspace, selection, stemOf(lead.address));
  const target = join(folder, MODULES, name);
  const boundary = new Boundary(selection, workspace.contextFor(folder), `module.${name}`);
  const providers = providersOf(selection);
  const { variables, outputs } = boundary;

  const splicesIn = (file: SourceFile): Splice[] => [
    ...(boundary.splices.get(file) ?? []),
    ...sourceSplices(selection, file, target),
  ];
  const movedCode = (cutting: Cutting): string =>
    textWith(cutting.file, cutting, splicesIn(cutting.file));
  const blocks = blockCuttings(selection.parts);
  const locals = localCuttings(selection);
  const texts = {
    main: [
      ...fileSuppressions(lead.file),
      ...locals.whole.map(movedCode),
      ...(locals.single.length > 0 ? [blockText("locals", ...locals.single.map(movedCode))] : []),
      ...blocks.map(movedCode),
    ],
    variables: variables.all.map((port) => variables.variableText(port)),
    outputs: outputs.all.map((port) => outputs.outputText(port)),
    versions: providers.requirements ? [providers.requirements] : [],
  };
  const paragraphs = [
    `source = ${quoted(`./${MODULES}/${name}`)}`,
    providers.passed,
    variables.all.map((port) => `${port.name} = ${port.code}`).join("\n"),
    boundary.dependsOn,
  ];
  const call = blockText(`module ${quoted(name)}`, paragraphs.filter(Boolean).join("\n\n"));

  const rewrite = new Rewrite("modern");
  const cuttings = [...blocks, ...locals.whole, ...locals.single];
  const moves = movesOf(workspace, rewrite, selection, `module.${name}`);
  for (const cutting of cuttings) {
    const isLead = cutting.file === lead.file && contains(cutting, lead.block);
    if (isLead) rewrite.replace(cutting.file, cutting, [call, ...moves].join("\n\n"));
    else rewrite.remove(cutting.file, cutting);
  }
  for (const [file, splices] of boundary.splices) {
    const staying = splices.filter((splice) => !selection.holds(file, splice));
    if (staying.length > 0) rewrite.splice(file, staying);
  }
  const created = Object.entries(texts).flatMap(([stem, parts]) => {
    if (parts.length === 0) return [];
    const file = new SourceFile(join(target, stem + extname(lead.file.path)), "");
    rewrite.replace(file, { start: 0, end: 0 }, `${parts.join("\n\n")}\n`);
    return file;
  });
  const notes = [
    ...requireTerraform(rewrite, versions, MOVED_SINCE),
    `Run ${commandText({ project, versions }, "init")} to install module.${name}.`,
  ];
  const changes = rewrite
    .finish()
    .map((change) => (created.includes(change.file) ? withLineEndsOf(lead.file, change) : change));
  refuseShared(project, folder, changes);
  return { title: extractionTitle(chosen), safe: true, changes, notes };
}

/** A state may still hold a call that only the deployed revision has, or that a `moved` block names. */
function freeCallName(workspace: Workspace, selection: Selection, wanted: string): string {
  const { folder, dialect } = selection.module;
  const deployed = workspace.revisionFor(folder)?.moduleIn(folder, dialect);
  const { files, folders } = workspace.files.list(join(folder, MODULES));
  // Not every file system tells upper case from lower.
  const entries = new Set([...files, ...folders].map((entry) => entry.toLowerCase()));
  return freeName(
    wanted,
    (name) =>
      entries.has(name.toLowerCase()) ||
      workspace.files.list(join(folder, MODULES, name)).files.length > 0 ||
      deployed?.calls.has(name) === true ||
      selection.mentions.some(({ address }) => address === `module.${name}`),
  );
}

/** Earlier `moved` blocks stay as they are, and these go on from where they end. */
function movesOf(
  workspace: Workspace,
  rewrite: Rewrite,
  selection: Selection,
  call: string,
): string[] {
  const { folder } = selection.module;
  const addresses = selection.chosen.filter(hasState).map(({ address }) => address);
  const implied = addresses.flatMap((address) => impliedMoves(workspace, { folder, address }));
  const own: string[] = [];
  for (const [{ file, block }, [{ text }]] of groupBy(implied, ({ resource }) => resource)) {
    if (selection.holds(file, block)) own.push(text);
    else rewrite.insertBelow(file, block, text);
  }
  return [...own, ...addresses.map((address) => movedText(address, `${call}.${address}`))];
}

/** A local source starts from the folder of its call. */
function sourceSplices({ module, parts }: Selection, file: SourceFile, target: string): Splice[] {
  return module.calls
    .values()
    .filter((call) => call.file === file && parts.some(({ block }) => block === call.block))
    .flatMap(({ name, block, folder }) => {
      const source = attributeOf(block, "source")?.value;
      if (source === undefined || literalText(source) === undefined)
        throw new Refusal(`The source of module.${name} is computed, and may be a relative path.`);
      return folder === undefined ? [] : spliceOf(source, quoted(relative(target, folder)));
    });
}

/** Data sources first. Neighbours go as one, with the comments between them. */
function blockCuttings(parts: readonly Part[]): Cutting[] {
  const cuttings: Cutting[] = [];
  const inOrder = [...groupBy(parts, ({ file }) => file).values()]
    .reverse()
    .flatMap((inFile) => inFile.sort((a, b) => a.block.start - b.block.start));
  for (const { file, block } of inOrder) {
    const [last, next] = [cuttings.at(-1), withComments(file, block)];
    const isBetween = ({ start }: Span): boolean =>
      !!last && last.end <= start && start < next.start;
    const isNeighbour = last?.file === file && !file.tree("modern").items.some(isBetween);
    if (isNeighbour) cuttings.splice(-1, 1, { ...last, end: next.end });
    else cuttings.push(next);
  }
  return cuttings;
}

/** A `locals` block goes as a whole if nothing stays in it. */
function localCuttings({ locals }: Selection): { whole: Cutting[]; single: Cutting[] } {
  const [whole, single]: [Cutting[], Cutting[]] = [[], []];
  for (const [owner, units] of groupBy(locals, (unit) => unit.owner)) {
    const [{ file }] = units;
    if (owner.kind === "block" && owner.items.length === units.length)
      whole.push(withComments(file, owner));
    else
      single.push(
        ...units.sort((a, b) => a.start - b.start).map((unit) => withComments(file, unit)),
      );
  }
  return { whole, single };
}

/** With the comments directly above an item, and the one at the end of its last line. */
function withComments(file: SourceFile, item: Span): Cutting {
  const { text } = file;
  const comments = file
    .tree("modern")
    .comments.filter((comment) => !file.textOf(comment).includes(FILE_SUPPRESSION));
  let { start } = item;
  for (const comment of comments.filter(({ end }) => end <= item.start).reverse()) {
    const lineStart = Math.max(lineStartAt(text, comment.start), firstOffset(text));
    const startsLine = text.slice(lineStart, comment.start).trim() === "";
    if (!startsLine || !/^[ \t]*(\r?\n)?[ \t]*$/.test(text.slice(comment.end, start))) break;
    start = comment.start;
  }
  const lineEnd = lineEndAt(text, item.end);
  const trailing = comments.findLast((each) => item.end <= each.start && each.start < lineEnd);
  return { file, start, end: (trailing ?? item).end };
}

function fileSuppressions(file: SourceFile): string[] {
  const comments = file.tree("modern").comments.map((comment) => file.textOf(comment));
  return comments.filter((comment) => comment.includes(FILE_SUPPRESSION));
}

/** A heredoc's value holds its line ends. */
function withLineEndsOf({ text }: SourceFile, { file, newText }: FileChange): FileChange {
  return { file, newText: newText.replaceAll("\n", /\r?\n/.exec(text)?.[0] ?? "\n") };
}

/** What to hide of a line of source. Its secret may be too short for a search, or too broken to evaluate. */
import { basename } from "pathe";
import { closestTo } from "../../common/near-miss";
import type { ModuleSource } from "../../evaluation/module-instance";
import { isValueFile } from "../../modules/files";
import { CALL_META_NAMES } from "../../modules/interface";
import type { Module, ModuleCall } from "../../modules/module";
import { isInputFile } from "../../modules/var-files";
import { attributeOf, attributesOf, leadingNames } from "../../syntax/query";
import { resultsOf } from "../../syntax/results";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression, Span } from "../../syntax/tree";
import { joined } from "../../syntax/spans";
import { attributesWithin, descendants } from "../../syntax/walk";
import { isCredentialName, isPointer, SECRET_NAME } from "./clues";
import { secretPlacesIn } from "./secret-places";
import type { Secrets } from "./secrets";

/** The start of a line, up to where its first value begins. */
const BEFORE_VALUE = /^\s*"?[\w-]+"?\s*[=:]\s*(?=[^\s=])/;

export interface SourceLine {
  readonly source: ModuleSource;
  readonly module: Module;
  readonly file: SourceFile;
  /** Without its line break. */
  readonly line: Span;
}

/** In order, and apart from each other. They may reach past the line. */
export function hiddenSpansOf(where: SourceLine, secrets: Secrets): Span[] {
  const { module, file, line } = where;
  const text = file.textOf(line);
  // A test or a Terragrunt unit may give any module's secret variable its value.
  const givesValues = isInputFile(basename(file.path));
  const { items, problems, comments } = file.tree(
    file.path.endsWith(".hcl") ? "modern" : module.dialect,
  );
  const written = givesValues
    ? attributesWithin(items).map(({ value }) => value)
    : secretExpressionsOf(where);
  const isBroken = problems.some((problem) => overlaps(problem, line));
  // A variable file holds what is kept out of the code. Nothing is known of a file that gives no tree.
  const isOpaque = isValueFile(file.path) || (problems.length > 0 && items.length === 0);
  const mayHoldSecret = (): boolean =>
    givesValues ||
    text.split(/[^\w-]+/).some((word) => SECRET_NAME.test(word)) ||
    written.some((expression) => overlaps(reachOf(expression), line));
  // A string that is left open spills its text over the lines after it.
  const reachOf = (expression: Expression): Span => {
    if (!problems.some((problem) => overlaps(problem, expression))) return expression;
    const next = items.find(
      (item) => item.kind === "block" && !item.broken && item.start > expression.end,
    );
    return { start: expression.start, end: next?.start ?? file.text.length };
  };
  if (isOpaque || (isBroken && mayHoldSecret()))
    return [{ start: line.start + (BEFORE_VALUE.exec(text)?.[0].length ?? 0), end: line.end }];

  const literals = written.filter((each) => overlaps(each, line)).flatMap(literalsOf);
  // A comment beside a password is apt to hold the last one.
  const remarks = literals.length > 0 ? comments : [];
  const copies = secrets
    .spansInProse(text)
    .map(({ start, end }) => ({ start: line.start + start, end: line.start + end }));
  return joined([...literals, ...remarks, ...copies].filter((span) => overlaps(span, line)));
}

export function visibleText(
  file: SourceFile,
  { start, end }: Span,
  hidden: readonly Span[],
): string {
  let text = "";
  let copiedTo = start;
  for (const span of hidden.filter((each) => each.start < end && each.end > start)) {
    text += `${file.text.slice(copiedTo, span.start)}(sensitive)`;
    copiedTo = span.end;
  }
  return text + file.text.slice(copiedTo, end);
}

/** Those in the file that are secret, or whose value a secret one passes on. */
function secretExpressionsOf({ source, module, file }: SourceLine): Expression[] {
  const { expressions, variables } = secretPlacesIn(source, module);
  const files = new Map<Expression, SourceFile>();
  const addDefault = (name: string): void => {
    const variable = module.variables.get(name);
    const value = variable && attributeOf(variable.block, "default")?.value;
    if (value) files.set(value, variable.file);
  };
  for (const place of expressions) {
    const { expression, evidence } = place;
    const isOpen = evidence === "credential" && isPointer(place.file.textOf(expression).slice(1));
    if (!isOpen) files.set(expression, place.file);
  }
  for (const name of variables.keys()) addDefault(name);
  for (const call of module.calls.values())
    for (const { value } of secretInputsOf(source, module, call)) files.set(value, call.file);
  for (const expression of files.keys()) {
    const parts = descendants(expression).filter(({ kind }) => kind === "traversal");
    const results = new Set(resultsOf(expression));
    for (const part of parts) {
      const [kind, name = "", ...members] = leadingNames(part);
      const local = kind === "local" ? module.locals.get(name) : undefined;
      if (local && members.length === 0) files.set(local.attribute.value, local.file);
      if (kind === "var" && members.length === 0 && results.has(part)) addDefault(name);
    }
  }
  return [...files].flatMap(([expression, holder]) => (holder === file ? expression : []));
}

/** The called variable never gets a value of the wrong type, or under a misspelt name. */
function secretInputsOf(source: ModuleSource, module: Module, call: ModuleCall): Attribute[] {
  if (call.folder === undefined) return [];
  const callee = source.moduleIn(call.folder, module.dialect);
  const { variables } = secretPlacesIn(source, callee);
  if (variables.size === 0) return [];
  const names = [...callee.variables.keys()];
  return attributesOf(call.block).filter(({ name: { text } }) => {
    if (CALL_META_NAMES.has(text)) return false;
    const meant = names.includes(text) ? text : (closestTo(text, names) ?? text);
    return variables.get(meant) === "marked" || (variables.has(meant) && isCredentialName(meant));
  });
}

/** References stay, since a finding is often about one. So do the names of an object's members. */
function literalsOf(whole: Expression): Span[] {
  const parts = descendants(whole);
  const keys = new Set(
    parts.flatMap((part): Expression[] => {
      if (part.kind === "object") return part.entries.map(({ key }) => key);
      const steps = part.kind === "traversal" ? part.steps : [];
      return steps.flatMap((step) => (step.kind === "index" ? step.key : []));
    }),
  );
  return parts.flatMap((part): Span[] => {
    if (keys.has(part)) return [];
    if (part.kind === "number" || part.kind === "invalid") return [part];
    return part.kind === "template"
      ? part.parts.filter(({ kind }) => kind !== "interpolation")
      : [];
  });
}

function overlaps(one: Span, other: Span): boolean {
  return one.start <= other.end && one.end >= other.start;
}

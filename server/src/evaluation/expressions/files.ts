import { join } from "pathe";
import { parseTemplate } from "../../syntax/parse";
import type { Expression, Loop, Template, TemplatePart } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { coerce } from "../../values/coerce";
import { type Builtin, fixed } from "../../values/functions/builtin";
import { toBase64, utf8 } from "../../values/functions/encoding";
import { isLiteralPath, parseGlob } from "../../values/functions/glob";
import { DIGESTS } from "../../values/functions/hashes";
import { filePath, mapping, text } from "../../values/functions/parameters";
import { stayWithin } from "../../values/limits";
import { doubt, refuse } from "../../values/refusal";
import { setValue } from "../../values/set";
import { BOOL, setOf, STRING, UNSURE } from "../../values/type";
import { type MappingValue, stringValue, type Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import { type Scope, withResolver } from "./scope";

const IDENTIFIER = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;

/** A file that we cannot read may be there when Terraform runs, and one that is no text is garbled. */
function read(path: string, scope: Scope, evaluator: Evaluator): string {
  const content = scope.readFile?.(path) ?? doubt();
  evaluator.charge(content.length);
  stayWithin("valueSize", content.length);
  return content.includes("\ufffd") ? doubt() : content;
}

function matchingFiles(folder: string, pattern: string, scope: Scope, evaluator: Evaluator): Value {
  // Terraform joins the two before it looks for wildcards.
  if (!isLiteralPath(folder)) doubt();
  const glob = parseGlob(pattern);
  const paths = scope.listFiles?.(join(folder, glob.base, ".")) ?? doubt();
  evaluator.charge(paths.reduce((size, path) => size + path.length, 0));
  const matches = paths.filter((path) => glob.matches(path));
  return setValue(
    matches.map((path) => stringValue(glob.base + path)),
    STRING,
  );
}

function parse(source: string): Template {
  const { expression, problems } = parseTemplate(source, "modern");
  return problems.length > 0 || source.startsWith("\ufeff") ? doubt() : expression;
}

/** A template sees only the variables that it is given. */
function render(
  source: string,
  variables: MappingValue,
  scope: Scope,
  evaluator: Evaluator,
): Value {
  if (![...variables.entries.keys()].every((name) => IDENTIFIER.test(name))) refuse();
  const inner = withResolver(scope, (name) => variables.entries.get(name) ?? refuse());
  const template = parse(source);
  // Terraform checks every reference before it renders, even in a branch that is not taken.
  if (freeNames(template).some((name) => !variables.entries.has(name))) doubt();
  // Whether a template may call a template depends on the version.
  if (descendants(template).some(callsTemplate)) doubt();
  const rendered = evaluator.value(template, inner);
  return rendered.kind === "null" ? doubt() : rendered;
}

function callsTemplate(node: Expression): boolean {
  return node.kind === "call" && /(?:^|::)template/.test(node.name.text);
}

function loopsIn(parts: readonly TemplatePart[]): Loop[] {
  return parts.flatMap((part) => {
    if (part.kind === "if-directive") return loopsIn([...part.whenTrue, ...part.whenFalse]);
    return part.kind === "for-directive" ? [part, ...loopsIn(part.body)] : [];
  });
}

/** The names that a template uses and that none of its loops declares. */
function freeNames(template: Template): string[] {
  const nodes = descendants(template);
  const loops = nodes.flatMap((node) => {
    if (node.kind === "template") return loopsIn(node.parts);
    return node.kind === "for" ? [node] : [];
  });
  const declared = new Set(loops.flatMap((loop) => [loop.keyName?.text, loop.valueName.text]));
  const used = nodes.flatMap((node) => (node.kind === "variable" ? [node.name] : []));
  return used.filter((name) => !declared.has(name));
}

/** The functions that read a file or render a template. */
export function fileFunction(
  name: string,
  scope: Scope,
  evaluator: Evaluator,
): Builtin | undefined {
  const ofContent = (change: (content: string) => string): Builtin =>
    fixed([filePath], STRING, (path) => change(read(path, scope, evaluator)));
  switch (name) {
    case "file":
      return ofContent((content) => content);
    case "filebase64":
      return ofContent((content) => toBase64(utf8(content)));
    case "fileexists":
      return fixed([filePath], BOOL, (path) => scope.fileExists?.(path) ?? doubt());
    case "fileset":
      return fixed([filePath, text], setOf(STRING), (folder, pattern) =>
        matchingFiles(folder, pattern, scope, evaluator),
      );
    case "templatefile":
      return fixed([filePath, mapping], UNSURE, (path, variables) =>
        render(read(path, scope, evaluator), variables, scope, evaluator),
      );
    case "templatestring":
      return fixed([text, mapping], STRING, (source, variables) =>
        coerce(render(source, variables, scope, evaluator), STRING),
      );
    default: {
      const digest = Object.entries(DIGESTS).find(([hash]) => name === `file${hash}`)?.[1];
      return digest && ofContent(digest);
    }
  }
}

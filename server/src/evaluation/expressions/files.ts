import { parseTemplate } from "../../syntax/parse";
import type { Expression, Loop, Template, TemplatePart } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { coerce } from "../../values/coerce";
import { type Builtin, fixed } from "../../values/functions/builtin";
import { toBase64, utf8 } from "../../values/functions/encoding";
import { DIGESTS } from "../../values/functions/hashes";
import { mapping, text } from "../../values/functions/parameters";
import { LIMITS } from "../../values/limits";
import { doubt, refuse } from "../../values/refusal";
import { BOOL, STRING, UNSURE } from "../../values/type";
import type { MappingValue, Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import type { Scope } from "./scope";

const IDENTIFIER = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;

/** A file that we cannot read may be there when Terraform runs, and one that is no text is garbled. */
function read(path: string, scope: Scope, evaluator: Evaluator): string {
  const content = scope.readFile?.(path) ?? doubt();
  evaluator.charge(content.length);
  return content.length > LIMITS.valueSize || content.includes("\ufffd") ? doubt() : content;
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
  const inner: Scope = {
    dialect: "modern",
    resolve: (name) => variables.entries.get(name) ?? refuse(),
    readFile: (path) => scope.readFile?.(path),
  };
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
    fixed([text], STRING, (path) => change(read(path, scope, evaluator)));
  switch (name) {
    case "file":
      return ofContent((content) => content);
    case "filebase64":
      return ofContent((content) => toBase64(utf8(content)));
    case "fileexists":
      return fixed([text], BOOL, (path) => scope.readFile?.(path) !== undefined || doubt());
    case "templatefile":
      return fixed([text, mapping], UNSURE, (path, variables) =>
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

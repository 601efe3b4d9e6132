import { parseTemplate } from "../../syntax/parse";
import { isIdentifier } from "../../syntax/scanner";
import type { Expression, Loop, Template, TemplatePart } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { stayWithin } from "../../values/limits";
import { doubt, refuse } from "../../values/refusal";
import type { MappingValue, Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import { type Scope, withResolver } from "./scope";

function parse(source: string): Template {
  const { expression, problems } = parseTemplate(source, "modern");
  return problems.length > 0 || source.startsWith("\ufeff") ? doubt() : expression;
}

/** Renders a template that came as a string. It sees only the variables that it is given. */
export function renderTemplate(
  source: string,
  variables: MappingValue,
  scope: Scope,
  evaluator: Evaluator,
): Value {
  if (![...variables.entries.keys()].every(isIdentifier)) refuse();
  const inner = withResolver(scope, (name) => variables.entries.get(name) ?? refuse());
  const template = parse(source);
  // Terraform checks every reference before it renders, even in a branch that is not taken.
  if (freeNames(template).some((name) => !variables.entries.has(name))) doubt();
  stayWithin("templateDepth", descendants(template).some(callsTemplate) ? 2 : 1);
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

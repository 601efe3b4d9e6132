import { memoisedByText } from "../../common/memo";
import { parseTemplate } from "../../syntax/parse";
import { isIdentifier } from "../../syntax/scanner";
import type { Expression, Loop, Span, Template, TemplatePart, Variable } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import {
  badArgument,
  evaluationError,
  type Fault,
  ThrownFault,
  unsupported,
} from "../../values/errors";
import { stayWithin } from "../../values/limits";
import type { MappingValue, Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import { type Scope, withResolver } from "./scope";

interface TemplateSource {
  readonly text: string;
  /** As the function was given it. */
  readonly path?: string;
}

/** Renders a template that came as a string. It sees only the variables that it is given. */
export function renderTemplate(
  { text, path }: TemplateSource,
  { entries }: MappingValue,
  scope: Scope,
  evaluator: Evaluator,
): Value {
  // Its place lies in another text, so the call takes the blame.
  const failure = (cause: Fault, at?: Span, among?: ThrownFault["among"]): ThrownFault =>
    new ThrownFault(
      { kind: "in-template", cause, path, at: at && { start: at.start, end: at.end } },
      undefined,
      among,
    );
  if (![...entries.keys()].every(isIdentifier))
    badArgument("variables whose names are identifiers");
  if (text.startsWith("\ufeff")) unsupported();
  const { template, problems, names, nests } = readTemplate(text);
  if (problems[0]) throw failure({ kind: "syntax", message: problems[0].message }, problems[0]);
  // Terraform checks every reference before it renders, even in a branch that is not taken.
  const missing = names.find(({ name }) => !entries.has(name));
  if (missing) throw failure({ kind: "missing-variable", given: missing.name }, missing, entries);
  stayWithin("templateDepth", nests ? 2 : 1);
  const inner = withResolver(
    scope,
    (name) => entries.get(name) ?? evaluationError({ kind: "missing-variable", given: name }),
  );
  try {
    const rendered = evaluator.value(template, inner);
    return rendered.kind === "null" ? unsupported() : rendered;
  } catch (error) {
    throw error instanceof ThrownFault ? failure(error.fault, error.place, error.among) : error;
  }
}

const readTemplate = memoisedByText((text) => {
  const { expression: template, problems } = parseTemplate(text, "modern");
  const nests = descendants(template).some(callsTemplate);
  return { template, problems, names: freeNames(template), nests };
});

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
function freeNames(template: Template): Variable[] {
  const nodes = descendants(template);
  const loops = nodes.flatMap((node) => {
    if (node.kind === "template") return loopsIn(node.parts);
    return node.kind === "for" ? [node] : [];
  });
  const declared = new Set(loops.flatMap((loop) => [loop.keyName?.text, loop.valueName.text]));
  return nodes.filter((node) => node.kind === "variable").filter(({ name }) => !declared.has(name));
}

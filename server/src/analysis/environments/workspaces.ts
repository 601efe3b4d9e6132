/** The workspaces that a root module's code names. */
import { memoised } from "../../common/memo";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { ModuleInstance } from "../../evaluation/module-instance";
import { UNKNOWN_WORKSPACE, WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { unitsIn } from "../../modules/units";
import type { SourceFile } from "../../syntax/source-file";
import type { Expression, Item } from "../../syntax/tree";
import { expressionsWithin } from "../../syntax/walk";
import { sameTerm } from "../../values/term";
import { isMapping, isSequence, type Value } from "../../values/value";

export interface NamedWorkspaces {
  readonly names: readonly string[];
  /** The keys of a map that is indexed by the workspace, which no other workspace can get past. */
  readonly only: readonly string[] | undefined;
}

/** An expression that sets a value against some names: a text, a list of them, or a map's keys. */
interface Test {
  readonly subject: Expression;
  readonly names: Expression;
  readonly isExhaustive?: boolean;
}

const mentionsWorkspace = memoised(({ text }: SourceFile) => text.includes(WORKSPACE_INPUT));

export function readsWorkspace({ files }: Module): boolean {
  return files.some(mentionsWorkspace);
}

export function workspacesNamedIn(project: Project, module: Module): NamedWorkspaces {
  const scenario = { root: module.folder, inputs: { isAnyWorkspace: true } };
  const { scope } = new ModuleInstance(project, module, { scenario });
  const isWorkspace = (value: Value): boolean =>
    value.kind === "unknown" && sameTerm(value.origin, UNKNOWN_WORKSPACE.origin);
  const found = unitsIn(module)
    .flatMap(({ original }) => testsIn(original))
    .filter(({ subject }) => isWorkspace(evaluate(subject, scope)))
    .map(({ names, isExhaustive }) => ({ names: namesIn(evaluate(names, scope)), isExhaustive }));
  return {
    names: [...new Set(found.flatMap(({ names }) => names))].filter(isWorkspaceName).sort(),
    only: found.find(({ names, isExhaustive }) => isExhaustive && names.length > 0)?.names,
  };
}

const testsIn = memoised((item: Item): Test[] =>
  expressionsWithin([item])
    .flatMap(testsAt)
    .filter(({ subject }) => mayBeWorkspace(subject)),
);

function testsAt(node: Expression): Test[] {
  if (node.kind === "binary" && (node.operator === "==" || node.operator === "!=")) {
    const { left, right } = node;
    return [
      { subject: left, names: right },
      { subject: right, names: left },
    ];
  }
  if (node.kind === "traversal")
    return node.steps.flatMap((step, at) => {
      if (step.kind !== "index") return [];
      const names = at === 0 ? node.source : { ...node, steps: node.steps.slice(0, at) };
      return { subject: step.key, names, isExhaustive: true };
    });
  if (node.kind !== "call" || !["contains", "lookup"].includes(node.name.text)) return [];
  const [names, subject] = node.args;
  const isExhaustive = node.name.text === "lookup" && node.args.length === 2;
  return names && subject ? [{ subject, names, isExhaustive }] : [];
}

/** Spares evaluating the many tests of a variable or a loop's key. */
function mayBeWorkspace(subject: Expression): boolean {
  if (subject.kind === "template") return subject.parts.length === 1;
  if (subject.kind !== "traversal" || subject.source.kind !== "variable") return false;
  return subject.source.name === "terraform" || subject.source.name === "local";
}

function namesIn(value: Value): string[] {
  if (value.sensitive) return [];
  if (isMapping(value)) return [...value.entries.keys()];
  const items = isSequence(value) ? value.items : [value];
  return items.flatMap((item) => (item.kind === "string" && !item.sensitive ? item.text : []));
}

/** Terraform takes only a name that needs no escaping in a URL. */
function isWorkspaceName(name: string): boolean {
  return name !== "" && encodeURIComponent(name) === name;
}

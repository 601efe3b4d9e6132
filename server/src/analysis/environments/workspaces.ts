/** The workspaces that a root module's code names. */
import { memoised } from "../../common/memo";
import { anyInstance } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { ModuleInstance } from "../../evaluation/module-instance";
import { UNKNOWN_WORKSPACE, WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import { calledFrom } from "../../modules/call-graph";
import type { Module } from "../../modules/module";
import { foldersCalledBy, type Project } from "../../modules/project";
import { unitsOf } from "../../modules/units";
import { attributesOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression, Item } from "../../syntax/tree";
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

/** Whether it or a local module that it calls does. */
export function readsWorkspace(project: Project, folder: string): boolean {
  const moduleIn = (each: string): Module => project.module(each);
  return calledFrom(project.files, folder, (each) => foldersCalledBy(moduleIn(each))).some((each) =>
    moduleIn(each).files.some(mentionsWorkspace),
  );
}

export function workspacesNamedIn(project: Project, module: Module): NamedWorkspaces {
  const scenario = { root: module.folder, inputs: { isAnyWorkspace: true } };
  const instances = [new ModuleInstance(project, module, { scenario })];
  for (const parent of instances) {
    for (const call of parent.module.calls.values()) {
      const child = call.folder && parent.child(call, anyInstance(call.block, parent.scope));
      if (child) instances.push(child);
    }
  }
  const found = instances
    .filter(seesWorkspace)
    .flatMap(({ module: { files, dialect }, scope, caller }) =>
      files
        .flatMap((file) => unitsOf(file, dialect))
        .flatMap(({ original }) => testsIn(original))
        .filter(({ subject }) => isWorkspace(evaluate(subject, scope)))
        .map(({ names, isExhaustive }) => ({
          names: namesIn(evaluate(names, scope)),
          // A called module may have no instance in the other workspaces.
          isExhaustive: isExhaustive && caller === undefined,
        })),
    );
  return {
    names: [...new Set(found.flatMap(({ names }) => names))].filter(isWorkspaceName).sort(),
    only: found.find(({ names, isExhaustive }) => isExhaustive && names.length > 0)?.names,
  };
}

function seesWorkspace({ module, caller }: ModuleInstance): boolean {
  const isGiven = ({ value }: Attribute): boolean =>
    caller !== undefined && mayBeWorkspace(value) && isWorkspace(evaluate(value, caller.scope));
  const given = caller ? attributesOf(caller.call.block) : [];
  return module.files.some(mentionsWorkspace) || given.some(isGiven);
}

function isWorkspace(value: Value): boolean {
  return value.kind === "unknown" && sameTerm(value.origin, UNKNOWN_WORKSPACE.origin);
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

/** Spares evaluating the many tests of a resource, a call's result or a loop's key. */
function mayBeWorkspace(subject: Expression): boolean {
  if (subject.kind === "template") return subject.parts.length === 1;
  if (subject.kind !== "traversal" || subject.source.kind !== "variable") return false;
  return subject.steps.length === 1 && ["terraform", "local", "var"].includes(subject.source.name);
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

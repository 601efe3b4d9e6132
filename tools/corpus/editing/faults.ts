import type { Fix } from "../../../server/src/edits/rewrite";
import { previewOf } from "../../../server/src/features/plan-preview/listing";
import { reachable } from "../../../server/src/modules/call-graph";
import { expressionsOf, occurrencesIn } from "../../../server/src/modules/references";
import { leadingNames } from "../../../server/src/syntax/query";
import type { Attribute } from "../../../server/src/syntax/tree";
import { showValue } from "../../../server/src/values/show";
import type { Workspace } from "../../../server/src/workspace/workspace";

/** Modules with many callers would take most of the time. */
const MOST_MODULES_COMPARED = 4;

/**
 * What is wrong with an edit of the module in `folder`. `asBefore` takes an address, or any text
 * with names in it, back to how it was. Nothing here uses the index that made the edit.
 */
export function faultsOf(
  before: Workspace,
  folder: string,
  { changes }: Fix,
  asBefore: (text: string) => string,
  { freezesInputs = false } = {},
): string[] {
  const after = before.fork();
  for (const { file, newText } of changes) after.setBuffer(file.path, newText);
  const { dialect } = before.project.module(folder);
  const unreadable = changes
    .filter(({ file }) => file.isReadable(dialect))
    .filter(({ file }) => !after.files.read(file.path)?.isReadable(dialect))
    .map(({ file }) => `${file.path} does not parse`);

  const family = reachable(folder, (callee) => before.project.callersOf(callee));
  // A called module has, on its own, none of the inputs that were frozen.
  const compared = family.filter(
    (each) => !freezesInputs || before.project.callersOf(each).length === 0,
  );
  const differences = compared.slice(0, MOST_MODULES_COMPARED).flatMap((each) => {
    const [old, now] = [factsOf(before, each), factsOf(after, each).map(asBefore)];
    const [wasThere, isThere] = [new Set(old), new Set(now)];
    return [
      ...old.filter((fact) => !isThere.has(fact)).map((fact) => `${each} lost: ${fact}`),
      ...now.filter((fact) => !wasThere.has(fact)).map((fact) => `${each} gained: ${fact}`),
    ];
  });
  return [...unreadable, ...differences];
}

/** The instant preview, and the references that lead nowhere, a line each. */
function factsOf(workspace: Workspace, folder: string): string[] {
  const { instances, outputs } = previewOf(workspace.project, folder);
  return [
    ...instances.map(({ address, values }) => `${address} = ${showValue(values)}`),
    ...[...outputs].map(([name, value]) => `output.${name} = ${showValue(value)}`),
    ...danglingIn(workspace, folder).map((address) => `dangling ${address}`),
  ];
}

function danglingIn({ project }: Workspace, folder: string): string[] {
  const module = project.module(folder);
  const declared = new Set([
    ...module.resources.keys(),
    ...[...module.variables.keys()].map((name) => `var.${name}`),
    ...[...module.locals.keys()].map((name) => `local.${name}`),
    ...[...module.calls.keys()].map((name) => `module.${name}`),
  ]);
  const references = occurrencesIn(module).flatMap(({ owner, attribute, expression }) => {
    if (expression.kind !== "traversal") return [];
    if (owner.kind === "block" && owner.type.text === "moved") return [];
    const names = leadingNames(expression);
    const address = names.slice(0, names[0] === "data" ? 3 : 2).join(".");
    if (!/^(var|local|module|data|\w+_\w+)\./.test(address)) return [];
    if (!declared.has(address)) return mayBeOfLoop(names, attribute) ? [] : address;
    const child = names[0] === "module" ? module.calls.get(names[1] ?? "")?.folder : undefined;
    const output = expression.steps.slice(1).find((step) => step.kind === "member")?.name;
    const isMissing = child && output && !project.module(child).outputs.has(output);
    return isMissing ? `${address}.${output}` : [];
  });
  const inputs = [...module.calls.values()].flatMap(({ name: call, folder: child, block }) =>
    block.items.flatMap((item) => {
      const { text } = item.kind === "block" ? item.type : item.name;
      const isKnown = !child || text === "count" || text === "for_each";
      return isKnown || project.module(child).variables.has(text) ? [] : `module.${call} ${text}`;
    }),
  );
  return [...references, ...inputs];
}

function mayBeOfLoop([root, member]: readonly string[], attribute: Attribute): boolean {
  if (member === "key" || member === "value") return true;
  return expressionsOf(attribute).some(
    (each) => each.kind === "for" && each.valueName.text === root,
  );
}

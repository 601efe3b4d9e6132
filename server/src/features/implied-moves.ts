import { movedText } from "../edits/migration";
import { repetitionOf } from "../evaluation/block-instance";
import { calledFrom } from "../modules/call-graph";
import type { Module, Resource } from "../modules/module";
import { foldersCalledBy, type Project } from "../modules/project";
import type { Workspace } from "../workspace/workspace";
import { type Entity, mentionsOf } from "./navigation/entities";

export interface ImpliedMove {
  readonly resource: Resource;
  /** The `moved` block that says the same. */
  readonly text: string;
}

/**
 * Terraform moves `a` to `a[0]` by itself when `count` is added, and back when it is dropped. It stops
 * once a `moved` block names the resource or a call above it, so whoever writes one must write these
 * too. They are those of a resource, or of all under a call, since the deployed revision.
 */
export function impliedMoves(
  workspace: Workspace,
  { folder, address }: Omit<Entity, "kind">,
): ImpliedMove[] {
  const module = workspace.project.module(folder);
  const resource = module.resources.get(address);
  if (resource) return impliedMove(workspace, module, resource);
  const callee = module.calls.get(address.replace(/^module\./, ""))?.folder;
  return modulesFrom(workspace.project, callee).flatMap((inner) =>
    inner.resources.values().flatMap((each) => impliedMove(workspace, inner, each)),
  );
}

function modulesFrom(project: Project, start: string | undefined): Module[] {
  if (start === undefined) return [];
  const calleesOf = (caller: string): string[] => foldersCalledBy(project.module(caller));
  return calledFrom(project.files, start, calleesOf).map((folder) => project.module(folder));
}

function impliedMove(workspace: Workspace, module: Module, resource: Resource): ImpliedMove[] {
  const { folder, dialect } = module;
  const { address, isData, file } = resource;
  const deployed = workspace.revisionFor(folder)?.moduleIn(folder, dialect).resources.get(address);
  if (deployed === undefined || isData || file.isJson) return [];
  const [from, to] = [deployed, resource].map(firstInstanceOf);
  if (from === undefined || to === undefined || from === to) return [];
  const isNamed = mentionsOf(workspace.project, { folder, kind: "resource", address }).some(
    ({ role }) => role === "moved-from" || role === "moved-to",
  );
  return isNamed ? [] : [{ resource, text: movedText(from, to) }];
}

/** Undefined under `for_each`, for which nothing is implied. */
function firstInstanceOf({ address, block }: Resource): string | undefined {
  const repetition = repetitionOf(block)?.name.text;
  if (repetition === undefined) return address;
  return repetition === "count" ? `${address}[0]` : undefined;
}

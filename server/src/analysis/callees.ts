import { first } from "../common/collections";
import { closestTo } from "../common/near-miss";
import { ModuleInstance } from "../evaluation/module-instance";
import { generatedIn, isFetched, isJoinedInPlace } from "../modules/declared-elsewhere";
import { missingPartOf } from "../modules/call-graph";
import { CALL_META_NAMES, isWhollyRead } from "../modules/interface";
import type { Module, ModuleCall } from "../modules/module";
import type { Project } from "../modules/project";
import type { Unit } from "../modules/units";
import { attributeOf, attributesOf, literalText, nameOf } from "../syntax/query";
import { isIdentifier } from "../syntax/scanner";
import type { Attribute } from "../syntax/tree";
import type { ModuleAnalysis } from "./module-analysis";

/** The escaping block, and a name of which language/invalid-block speaks. */
const NO_INPUTS = new Set(["_", "provider"]);

export interface Callee {
  readonly call: ModuleCall;
  readonly callee: Module;
}

/** An argument of a call for which the called module has no variable. */
export interface StrayInput {
  readonly attribute: Attribute;
  readonly meant: string | undefined;
}

/** Whether a module that we can see calls it, be it by a source that is made of variables. */
export function isCalled(project: Project, folder: string): boolean {
  if (project.callersOf(folder).length > 0) return true;
  return project.possibleCallersOf(folder).some((caller) => {
    const instance = new ModuleInstance(project, project.module(caller));
    return instance.module.computedCalls.some((call) => instance.folderOf(call) === folder);
  });
}

/** Undefined for what is no module call. */
export function calleeIn(unit: Unit, context: ModuleAnalysis): Callee | undefined {
  const call = context.callOf(unit);
  return call && calleeOf(context, call);
}

/** Only a local or installed module of which we see every declaration. */
export function calleeOf(context: ModuleAnalysis, call: ModuleCall): Callee | undefined {
  const callee = isWhollyRead(context.module) ? moduleCalledBy(context, call) : undefined;
  return callee && gapIn(context, callee) === undefined ? { call, callee } : undefined;
}

/** Why a module that is there cannot be held against its call. Completes "..., since". */
export function whyUnseen(context: ModuleAnalysis, call: ModuleCall): string | undefined {
  const callee = isWhollyRead(context.module) ? moduleCalledBy(context, call) : undefined;
  const isMissing =
    callee?.isEmpty &&
    missingPartOf(context.project.files, callee.folder) !== undefined &&
    !isFetched(context.project, context.module, callee.folder);
  // Then language/module-source speaks.
  if (isMissing && !isJoinedInPlace(context.project, context.module, call.file)) return undefined;
  return callee && gapIn(context, callee);
}

function moduleCalledBy(context: ModuleAnalysis, call: ModuleCall): Module | undefined {
  const { module, project } = context;
  const address = `module.${call.name}`;
  const isSure = module.isCertain(address) || module.isSound(address);
  const folder = isSure ? folderCalledBy(context, call) : undefined;
  return folder === undefined ? undefined : project.moduleIn(folder, module.dialect);
}

/** Undefined for a module that is not installed, and for a computed source that differs between runs. */
export function folderCalledBy(context: ModuleAnalysis, call: ModuleCall): string | undefined {
  if (call.folder !== undefined) return call.folder;
  // Only a root module has a manifest of what is installed.
  const instances =
    context.isRoot || context.actualInstances.length === 0
      ? [context.standalone]
      : context.actualInstances;
  if (literalText(attributeOf(call.block, "source")?.value) !== undefined)
    return first(instances, (instance) => instance.folderOf(call));
  const folders = new Set(context.actualInstances.map((instance) => instance.folderOf(call)));
  return folders.size === 1 ? [...folders][0] : undefined;
}

function gapIn({ project }: ModuleAnalysis, callee: Module): string | undefined {
  if (callee.isEmpty) return "the source is a folder with no Terraform files";
  if (!isWhollyRead(callee)) return "a file of the source does not parse, or cannot be read";
  const { addresses, openEnded } = generatedIn(project.files, callee.folder);
  const hasMore = [...addresses].some((address) => /^(var|output)\./.test(address));
  return hasMore || openEnded !== undefined ? "more files of the source are generated" : undefined;
}

export function strayInputs({ call, callee }: Callee): StrayInput[] {
  const strays = attributesOf(call.block).filter(
    ({ name }) =>
      !callee.variables.has(name.text) &&
      !CALL_META_NAMES.has(name.text) &&
      !NO_INPUTS.has(name.text),
  );
  return strays.map((attribute) => {
    const written = new Set(call.block.items.map(nameOf));
    const unset = [...callee.variables.keys()].filter(
      (name) => !written.has(name) && isIdentifier(name),
    );
    return { attribute, meant: closestTo(attribute.name.text, unset) };
  });
}

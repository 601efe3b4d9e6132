/** What joins a module before Terraform runs, be it from a Terragrunt unit in another folder. */
import { dirname } from "pathe";
import {
  addedByUnit,
  type Generated,
  generatedIn,
  isJoinedInPlace,
} from "../../modules/declared-elsewhere";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import type { SourceFile } from "../../syntax/source-file";
import { surveyAround } from ".";
import type { Unit } from "./survey";

/** What any one unit adds counts. */
export function generatedFor(project: Project, folder: string): Generated {
  const own = generatedIn(project.files, folder);
  if (own.openEnded !== undefined) return own;
  const addresses = new Set(own.addresses);
  for (const { path, name } of unitsElsewhere(project, folder)) {
    const added = addedByUnit(project, path);
    if (added === undefined) return { addresses, openEnded: `the Terragrunt unit ${name}` };
    for (const address of added) addresses.add(address);
  }
  return { addresses, openEnded: undefined };
}

/** Whether Terraform may see the file among others that its folder lacks, be they only providers or a backend. */
export function mayBeJoined(project: Project, module: Module, file: SourceFile): boolean {
  return (
    isJoinedInPlace(project, module, file) || unitsElsewhere(project, module.folder).length > 0
  );
}

/** Those that run the module, or whose remote or computed source ends in its path. */
function unitsElsewhere(project: Project, folder: string): Unit[] {
  const text = project.observe("units elsewhere", folder, () => {
    const { units, likelyUnits } = surveyAround(project, folder);
    const all = [
      ...(units.get(folder) ?? []),
      ...likelyUnits.filter(({ root }) => root === folder),
    ];
    return JSON.stringify(all.filter(({ path }) => dirname(path) !== folder));
  });
  return JSON.parse(text) as Unit[];
}

import { generatedFor } from "../../analysis/environments/joined";
import { moduleQuery } from "../../analysis/module-analysis";
import {
  addressesFromAbove,
  ignoredDeclarationsOf,
  isLentToOthers,
} from "../../modules/declared-elsewhere";
import { declares, isWhollyRead } from "../../modules/interface";
import type { Module } from "../../modules/module";
import { isInEffect, namesUsedIn, type NameUse } from "../../modules/names-used";
import type { Unit } from "../../modules/units";

/** A use of a name that the folder lacks. */
export interface LackingName extends NameUse {
  /** Why it may be declared where we cannot look, as a clause. Undefined where it surely is not. */
  readonly doubt: string | undefined;
}

export const lackingIn = moduleQuery((unit: Unit, context): readonly LackingName[] => {
  const { module, project } = context;
  const suspects = namesUsedIn([unit], (address) => !declares(module, address));
  if (suspects.length === 0 || !isWhollyRead(module)) return [];
  const { addresses, openEnded } = generatedFor(project, module.folder);
  const doubtOn = ({ address }: NameUse): string | undefined => {
    if (openEnded !== undefined) return `${openEnded} generates further files`;
    if (isLentToOthers(project, unit.file.path))
      return "the file is meant as a part of other modules";
    const ignored = /^(var|local)\./.test(address) && ignoredDeclarationsOf(project, module);
    if (ignored) return `git ignores its ${ignored}, which a script may write`;
    const isAbove = addressesFromAbove(project, module).has(address);
    return isAbove ? "it seems to be joined with the folder above" : undefined;
  };
  return suspects
    .filter(
      (use) =>
        !addresses.has(use.address) && isInEffect(module, use) && !mayHideInJson(module, use),
    )
    .map((use) => ({ ...use, doubt: doubtOn(use) }));
});

/** Our tree of a JSON file shows neither actions, nor a check's data source, nor every iterator. */
function mayHideInJson(module: Module, { file, owner, address }: NameUse): boolean {
  if (address.startsWith("action.")) return module.files.some(({ isJson }) => isJson);
  const mayIterate = /^(?!var\.|local\.)[^.]+\.(key|value)$/.test(address);
  return file.isJson && (mayIterate || owner.type.text === "check");
}

import { memoised } from "../../common/memo";
import { isOverrideFile } from "../../modules/files";
import { declaredAddresses, isWhollyRead } from "../../modules/interface";
import { addressesFromAbove, isLentToOthers } from "../../modules/lent-files";
import type { Module } from "../../modules/module";
import { type NameUse, namesUsedIn } from "../../modules/names-used";
import { unitsIn } from "../../modules/units";
import { nameOf } from "../../syntax/query";
import { contains } from "../../syntax/walk";
import type { RuleContext } from "../context";

/** With so many names missing, the rest of the module is elsewhere: generated, or copied in by a script. */
const FEWEST_OF_A_FRAGMENT = 8;

/** The uses of names that the module surely does not declare. */
export const undeclaredIn = memoised(({ module, project }: RuleContext): readonly NameUse[] => {
  const declared = declaredAddresses(module);
  const suspects = namesUsedIn(unitsIn(module), (address) => !declared.has(address));
  if (suspects.length === 0 || !isWhollyRead(project.files, module)) return [];
  const fromAbove = addressesFromAbove(project, module);
  const uses = suspects.filter(
    (use) => !fromAbove.has(use.address) && isInEffect(module, use) && !mayHideInJson(module, use),
  );
  const missing = new Set(uses.map(({ address }) => address));
  if (missing.size === 0) return [];
  return missing.size >= FEWEST_OF_A_FRAGMENT || isLentToOthers(project, module) ? [] : uses;
});

/** Terraform never reads an argument that an override file replaces. */
export function isInEffect(module: Module, { file, owner, attribute }: NameUse): boolean {
  const later = module.files.slice(module.files.indexOf(file) + 1);
  const overrides = later.filter(({ path }) => isOverrideFile(path));
  if (overrides.length === 0) return true;
  const holder = owner.items.find((item) => contains(item, attribute));
  return !overrides
    .flatMap((override) => module.itemsOf(override))
    .some(
      (other) =>
        other.kind === "block" &&
        other.type.text === owner.type.text &&
        other.labels.every(({ text }, index) => text === owner.labels[index]?.text) &&
        other.items.some((item) => holder && nameOf(item) === nameOf(holder)),
    );
}

/** Our tree of a JSON file shows neither actions, nor a check's data source, nor every iterator. */
function mayHideInJson(module: Module, { file, owner, address }: NameUse): boolean {
  if (address.startsWith("action.")) return module.files.some(({ isJson }) => isJson);
  const mayIterate = /^(?!var\.|local\.)[^.]+\.(key|value)$/.test(address);
  return file.isJson && (mayIterate || owner.type.text === "check");
}

/** What a module declares, and whether its folder shows all of it. */
import { memoised } from "../common/memo";
import { nearMiss } from "../common/near-miss";
import { CALL_META, RARE_CALL_META } from "../knowledge/language/meta-arguments";
import { query } from "../query/query";
import { blocksOf, nameOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block, Item } from "../syntax/tree";
import type { Module } from "./module";
import { ofBlockTypes, ofOneAddress, type Question } from "./observation";

/** The arguments and blocks of a module call that are not inputs. */
export const CALL_META_NAMES: ReadonlySet<string> = new Set(
  Object.keys({ ...CALL_META, ...RARE_CALL_META }),
);

const LABEL_COUNTS = new Map([
  ["resource", 2],
  ["data", 2],
  ["ephemeral", 2],
  ["action", 2],
  ["variable", 1],
  ["output", 1],
  ["module", 1],
  ["locals", 0],
]);

/** Whether every file was read and understood, so that what we did not find is not there. */
export function isWhollyRead(module: Module): boolean {
  return module.ask(hasOnlySoundBlocks);
}

const hasOnlySoundBlocks: Question<boolean> = (module) =>
  !module.isEmpty && module.isReadable && strayItemsIn(module).length === 0;

/** What stands at the top of a file, and may be a declaration that is misspelt or has the wrong labels. */
export function strayItemsIn(module: Module): { file: SourceFile; item: Item }[] {
  return module.files.flatMap((file) =>
    mislabelledAmong(module.itemsOf(file))
      .filter((item) => item.kind === "block" || !file.isJson)
      .map((item) => ({ file, item })),
  );
}

const mislabelledAmong = memoised((items: readonly Item[]) =>
  items.filter((item) => item.kind !== "block" || !hasItsLabels(item)),
);

/** 0.11 also takes a label as a nested block. */
function hasItsLabels({ type, labels }: Block): boolean {
  const count = LABEL_COUNTS.get(type.text);
  if (count !== undefined) return labels.length === count;
  return nearMiss(type.text, [...LABEL_COUNTS.keys()]) === undefined;
}

export function isRequiredVariable(variable: Block): boolean {
  return !variable.items.some((item) => nameOf(item) === "default");
}

/** All that a reference can start with: `var.x`, `local.x`, `module.x`, a resource and so on. */
export const declaredAddresses = query(
  (module: Module): ReadonlySet<string> =>
    new Set(module.files.flatMap((file) => addressesAmong(module.itemsOf(file)))),
);

const addressesAmong = memoised((items: readonly Item[]) =>
  items.flatMap((item) => (item.kind === "block" ? addressesOf(item) : [])),
);

export function declares(module: Module, address: string): boolean {
  const isPlain = !/^(data|ephemeral|action)\./.test(address);
  return module.ask(isPlain ? isDeclaredAtTop : isDeclared, address);
}

/** Any other kind may have a unit of another address, as a check's data source has. */
const isDeclaredAtTop = ofOneAddress((module, address) => declaredAddresses(module).has(address));

const isDeclared = ofBlockTypes(["data", "check", "ephemeral", "action"], (module, address) =>
  declaredAddresses(module).has(address),
);

export function addressesOf(block: Block): string[] {
  const kind = block.type.text;
  const labels = block.labels.map(({ text }) => text).join(".");
  switch (kind) {
    case "resource":
      return [labels];
    case "variable":
      return [`var.${labels}`];
    case "locals":
      return block.items.map((item) => `local.${nameOf(item)}`);
    case "check":
      return blocksOf(block, "data").flatMap(addressesOf);
    case "data":
    case "ephemeral":
    case "action":
    case "module":
      return [`${kind}.${labels}`];
    default:
      return [];
  }
}

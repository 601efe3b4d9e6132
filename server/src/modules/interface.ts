/** What a module declares, and whether its folder shows all of it. */
import { kept, memoised } from "../common/memo";
import { blocksOf, nameOf } from "../syntax/query";
import type { Block } from "../syntax/tree";
import { configurationFiles, type Files } from "./files";
import type { Module } from "./module";

/** The arguments and blocks of a module call that are not inputs. */
export const CALL_META_NAMES: ReadonlySet<string> = new Set([
  "source",
  "version",
  "count",
  "for_each",
  "providers",
  "depends_on",
  "lifecycle",
  "ignore_nested_deprecations",
]);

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

/** Terragrunt, Terramate, CDKTF and template engines write further files before Terraform runs. */
const GENERATOR_INPUT =
  /^terragrunt(\.\w+)?\.hcl(\.json)?$|\.tm(\.hcl)?$|\.tmgen$|^cdktf\.json$|\.(tf|tofu)\.(j2|jinja2?|erb|tm?pl|template|in|gotmpl)$/;

/** Whether every file was read and understood, so that what we did not find is not there. */
export function isWhollyRead(files: Files, module: Module): boolean {
  return kept(whollyRead, module, () => findWhollyRead(files, module));
}

/** A change to a folder's names makes a new module of it. */
const whollyRead = new WeakMap<Module, boolean>();

function findWhollyRead(files: Files, module: Module): boolean {
  const names = files.list(module.folder).files;
  // A link that leads nowhere is listed, but cannot be read.
  const hasAllFiles =
    module.files.length > 0 && module.files.length === configurationFiles(names).length;
  return (
    hasAllFiles &&
    !names.some((name) => GENERATOR_INPUT.test(name)) &&
    module.files.every(
      (file) =>
        file.isReadable(module.dialect) &&
        module
          .itemsOf(file)
          .every((item) => (item.kind === "block" ? hasItsLabels(item) : file.isJson)),
    )
  );
}

/** 0.11 also takes a label as a nested block. */
function hasItsLabels({ type, labels }: Block): boolean {
  return labels.length === (LABEL_COUNTS.get(type.text) ?? labels.length);
}

export function isRequiredVariable(variable: Block): boolean {
  return !variable.items.some((item) => nameOf(item) === "default");
}

/** All that a reference can start with: `var.x`, `local.x`, `module.x`, a resource and so on. */
export const declaredAddresses = memoised(
  (module: Module): ReadonlySet<string> =>
    new Set(module.blocks().flatMap(({ block }) => addressesOf(block))),
);

function addressesOf(block: Block): string[] {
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

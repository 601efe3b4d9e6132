/** Compares the source with the copy of it that a plan has in its `configuration`. */
import isAtLeast from "semver/functions/gte";
import { writtenDefault } from "../../evaluation/root-inputs";
import { toDeclaredType } from "../../evaluation/variables";
import { isOverrideFile, isTofuFile } from "../../modules/files";
import { CALL_META_NAMES } from "../../modules/interface";
import type { Declaration, Module } from "../../modules/module";
import { attributeOf, literalText, META_ARGUMENTS, META_BLOCKS } from "../../syntax/query";
import { descendants } from "../../syntax/walk";
import { isWhollyKnown } from "../../values/inspect";
import { provablyDiffers } from "../findings/differences";
import type { ConfiguredModule } from "../reading/configuration";
import { type JsonObject, membersOf, objectOf, objectsOf, textOf } from "../reading/json";
import type { Plan } from "../reading/plan";
import type { SourceMap } from "../source-map";
import { knownPartsOf } from "../value-json";
import { editedFields, expressionDiffers } from "./expressions";

export interface Difference {
  /** What has happened in the source since the plan was made. */
  readonly kind: "added" | "removed" | "edited";
  /** With no keys. */
  readonly address: string;
  readonly field?: string;
}

/** One declaration, as it is written and as it was planned. */
interface Pair {
  /** Within its module. */
  readonly address: string;
  readonly written: Declaration;
  readonly recorded: JsonObject;
}

const OF_RESOURCE = new Set([...META_ARGUMENTS, ...META_BLOCKS, "_"]);
const OF_CALL = new Set([...CALL_META_NAMES, "_"]);
const OF_PROVIDER = new Set(["alias", "version", "for_each", "_"]);
const FIRST_WITH_ALL_BLOCKS = "1.1.0";

export function differentDeclarations(plan: Plan, source: SourceMap): Difference[] {
  const listsAllBlocks = recordsAllBlocks(plan);
  const inModules = [...plan.configuration.modules].flatMap(([prefix, configured]) => {
    const module = source.modules.get(prefix)?.module;
    if (module === undefined || !wasReadAlike(plan, module)) return [];
    return differencesIn(module, configured, listsAllBlocks).map((difference) => ({
      ...difference,
      address: prefix + difference.address,
    }));
  });
  // `-generate-config-out` plans a resource before any file declares it.
  const imported = new Set(
    plan.changes.filter(({ importing }) => importing).map(({ resource }) => resource),
  );
  return [
    ...inModules.filter(({ kind, address }) => kind !== "added" || !imported.has(address)),
    ...editedProviders(plan, source.root.module, listsAllBlocks),
  ];
}

/** Whether the arguments of a resource, by its address with no keys, are provably others than were planned. */
export function isEditedSince(plan: Plan, source: SourceMap, address: string): boolean {
  const recorded = plan.configuration.resources.get(address)?.expressions;
  const written = source.resourceAt(address)?.resource;
  if (recorded === undefined || written === undefined) return false;
  const listsAllBlocks = recordsAllBlocks(plan);
  const options = { reserved: OF_RESOURCE, listsAllBlocks, isJson: written.file.isJson };
  return editedFields(written.block, recorded, options).length > 0;
}

function recordsAllBlocks({ terraformVersion = "0.0.0" }: Plan): boolean {
  return isAtLeast(terraformVersion, FIRST_WITH_ALL_BLOCKS, true);
}

/** Terraform does not read `.tofu` files, and OpenTofu does not write `applyable`. */
export function wasReadAlike({ document }: Plan, { files }: Module): boolean {
  return !("applyable" in document) || !files.some(({ path }) => isTofuFile(path));
}

function differencesIn(
  module: Module,
  configured: ConfiguredModule,
  listsAllBlocks: boolean,
): Difference[] {
  const [written, recorded] = [writtenIn(module), recordedIn(configured)];
  const added = [...written.keys()].filter((address) => !recorded.has(address));
  // What a half-typed file declares may only be out of our sight.
  const isReadable = module.files.every((file) => file.isReadable(module.dialect));
  const removed = [...recorded.keys()].filter(
    (address) => isReadable && !written.has(address) && !isDeclaredApart(module, address),
  );
  const edited = [...written].flatMap(([address, declaration]) => {
    const body = recorded.get(address);
    if (body === undefined || !module.isCertain(address)) return [];
    const fields = editedIn(
      module,
      { address, written: declaration, recorded: body },
      listsAllBlocks,
    );
    return fields.map((field): Difference => ({ kind: "edited", address, field }));
  });
  return [
    ...added.map((address): Difference => ({ kind: "added", address })),
    ...removed.map((address): Difference => ({ kind: "removed", address })),
    ...edited,
  ];
}

function writtenIn({ resources, calls, variables, outputs }: Module): Map<string, Declaration> {
  return new Map<string, Declaration>([
    ...resources,
    ...prefixed("module", calls),
    ...prefixed("var", variables),
    ...prefixed("output", outputs),
  ]);
}

function recordedIn({ body }: ConfiguredModule): Map<string, JsonObject> {
  const resources = objectsOf(body["resources"]).filter(
    ({ mode }) => mode === "managed" || mode === "data",
  );
  return new Map([
    ...resources.map((resource) => [textOf(resource["address"]) ?? "", resource] as const),
    ...prefixed("module", membersOf(body["module_calls"])),
    ...prefixed("var", membersOf(body["variables"])),
    ...prefixed("output", membersOf(body["outputs"])),
  ]);
}

function prefixed<T>(kind: string, named: Iterable<readonly [string, T]>): [string, T][] {
  return [...named].map(([name, each]) => [`${kind}.${name}`, each]);
}

/** A data source within a check block is no declaration of the module, though a plan lists it so. */
function isDeclaredApart(module: Module, address: string): boolean {
  return module
    .blocks("check")
    .flatMap(({ block }) => block.items)
    .some(
      (item) =>
        item.kind === "block" &&
        [item.type, ...item.labels].map(({ text }) => text).join(".") === address,
    );
}

function editedIn(module: Module, pair: Pair, listsAllBlocks: boolean): string[] {
  const { address, written, recorded } = pair;
  const { block, file } = written;
  // An override in another file may be of the other syntax.
  const isJson = module.isOverridden(address)
    ? module.files.some((each) => each.isJson)
    : file.isJson;
  const differs = (name: string, key: string): boolean => {
    const expression = attributeOf(block, name)?.value;
    // Unlike an argument, these are left out where there is neither a value nor a reference to record.
    const mayBeLeftOut = expression && descendants(expression).some(({ kind }) => kind === "call");
    return expressionDiffers(expression, recorded[key] ?? (mayBeLeftOut ? {} : undefined), {
      isJson,
    });
  };
  if (address.startsWith("var.")) return defaultDiffers(module, pair) ? ["default"] : [];
  if (address.startsWith("output."))
    return "expression" in recorded && differs("value", "expression") ? ["value"] : [];

  const isCall = address.startsWith("module.");
  const options = { reserved: isCall ? OF_CALL : OF_RESOURCE, listsAllBlocks, isJson };
  return [
    ...["count", "for_each"].filter((name) => differs(name, `${name}_expression`)),
    ...(isCall && versionDiffers(pair) ? ["version"] : []),
    ...editedFields(block, objectOf(recorded["expressions"]), options),
  ];
}

/** A plan has it converted to the variable's type, which reorders a set and fills in an object. */
function defaultDiffers(module: Module, { address, written, recorded }: Pair): boolean {
  const [literal] = writtenDefault(module, address.slice("var.".length));
  const value = literal && toDeclaredType(written.block, module.dialect, literal);
  // Some versions leave out the default of a secret.
  if (value === undefined || !isWhollyKnown(value) || !("default" in recorded)) return false;
  return provablyDiffers(knownPartsOf(value), recorded["default"], undefined);
}

function versionDiffers({ written, recorded }: Pair): boolean {
  const constraint = literalText(attributeOf(written.block, "version")?.value);
  const stated = textOf(recorded["version_constraint"]);
  if (constraint === undefined || stated === undefined) return false;
  return constraint.replace(/\s/g, "") !== stated.replace(/\s/g, "");
}

function editedProviders(plan: Plan, root: Module, listsAllBlocks: boolean): Difference[] {
  const hasOverrides = root.files.some(({ path }) => isOverrideFile(path));
  if (hasOverrides || !wasReadAlike(plan, root)) return [];
  return root.blocks("provider").flatMap(({ file, block }) => {
    const alias = literalText(attributeOf(block, "alias")?.value);
    const key = [block.labels[0]?.text, alias].filter(Boolean).join(".");
    // A provider that nothing uses may have no record.
    const recorded = plan.configuration.providers.get(key)?.["expressions"];
    if (recorded === undefined || block.broken) return [];
    const options = { reserved: OF_PROVIDER, listsAllBlocks, isJson: file.isJson };
    return editedFields(block, objectOf(recorded), options).map((field): Difference => ({
      kind: "edited",
      address: `provider.${key}`,
      field,
    }));
  });
}

/**
 * The declarations that edited text can have a bearing on, by references alone. It costs only what is edited,
 * and spares the rest of the impact a look at any other.
 */
import { dequal } from "dequal";
import { join } from "pathe";
import { groupBy } from "../../common/collections";
import { getOrCompute, memoised } from "../../common/memo";
import type { ModuleInstance, ModuleSource } from "../../evaluation/module-instance";
import { reachable } from "../../modules/call-graph";
import type { Module } from "../../modules/module";
import { LOCK_FILE } from "../../modules/pins";
import { foldersCalledBy } from "../../modules/project";
import { directReadersOf } from "../../modules/references";
import { unitOf, varFilesOf } from "../../modules/scenario";
import { type Unit, unitsOf } from "../../modules/units";
import { nameOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { fingerprint } from "../../values/fingerprint";
import { isPlainData, isWhollyKnown } from "../../values/inspect";
import type { Value } from "../../values/value";
import { segmentsOfModule } from "../comparison/addresses";
import { moduleAt, modulesUnder } from "../comparison/instance-walk";
import {
  inputsSetBy,
  type Marks,
  type PlacedSeed,
  type Seed,
  Spread,
  VALUE,
  WHOLE,
} from "./spread";
import { editedFieldsOf, readsOf, textOf } from "./text";

/** With "direct", only what may change although nothing is replaced. */
export type Extent = "direct" | "all";

export type IsReached = (owner: ModuleInstance, address: string, extent: Extent) => boolean;

export class Reach {
  private readonly modules: ReadonlyMap<string, Module>;
  private readonly seeds: readonly PlacedSeed[];
  private readonly spreads = new Map<Extent, Spread>();

  /** `earlier` is the same root at the revision. */
  constructor(
    private readonly root: ModuleInstance,
    earlier: ModuleInstance,
  ) {
    const moduleIn = (source: ModuleSource, folder: string): Module =>
      source.moduleIn(folder, root.module.dialect);
    const folders = reachable(root.module.folder, (folder) =>
      foldersCalledBy(moduleIn(root.source, folder)),
    );
    this.modules = new Map(folders.map((folder) => [folder, moduleIn(root.source, folder)]));

    const lock = join(root.module.folder, LOCK_FILE);
    const seeds = [...this.modules.values()].flatMap((module) =>
      seedsOf(module, moduleIn(earlier.source, module.folder)).map((seed) => ({ ...seed, module })),
    );
    const given = editedVariablesOf(root, earlier).map((name) => `var.${name}`);
    const isOtherRoot = earlier.module.folder !== root.module.folder;
    if (isOtherRoot || root.source.files.read(lock)?.text !== earlier.source.files.read(lock)?.text)
      given.push(WHOLE);
    seeds.push(...given.map((address) => ({ address, fields: [WHOLE], module: root.module })));
    this.seeds = seeds
      .flatMap((seed) => inputsSetBy(seed, this.modules) ?? seed)
      .filter((seed) => isRead(seed) && isRun(seed, root) && !keepsItsValue(seed, root, earlier));
  }

  /** Undefined for a module that no local source names. */
  marksIn(folder: string, extent: Extent): Marks | undefined {
    if (!this.modules.has(folder)) return undefined;
    const spread = getOrCompute(this.spreads, extent, () =>
      new Spread(this.modules, this.root, extent === "direct").from(this.seeds),
    );
    return spread.marksIn(folder);
  }
}

/** A value that nothing reads, as when it has just been declared, changes nothing. */
function isRead({ module, address }: PlacedSeed): boolean {
  return !VALUE.test(address) || directReadersOf(module, address).length > 0;
}

/** A module that has lost its last instance is reached through its call. */
function isRun({ module, address }: PlacedSeed, root: ModuleInstance): boolean {
  return module === root.module || address === WHOLE || instancesByFolder(root).has(module.folder);
}

/** Whether it is a local or a variable that is written anew, and is known to come to the same in every instance. */
function keepsItsValue(
  { module, address }: PlacedSeed,
  root: ModuleInstance,
  earlier: ModuleInstance,
): boolean {
  if (!VALUE.test(address)) return false;
  const name = address.replace(VALUE, "");
  const isLocal = address.startsWith("local.");
  const valueIn = (instance: ModuleInstance): Value =>
    isLocal ? instance.local(name) : instance.input(name);
  return (instancesByFolder(root).get(module.folder) ?? []).every((instance) => {
    const old = moduleAt(earlier, segmentsOfModule(instance));
    if (!old?.module[isLocal ? "locals" : "variables"].has(name)) return false;
    const value = valueIn(instance);
    return isPlainData(value) && isWhollyKnown(value) && dequal(value, valueIn(old));
  });
}

const instancesByFolder = memoised((root: ModuleInstance) =>
  groupBy(modulesUnder(root), ({ module }) => module.folder),
);

const knownSeeds = new WeakMap<Module, WeakMap<Module, Seed[]>>();

function seedsOf(module: Module, earlier: Module): Seed[] {
  const known = getOrCompute(knownSeeds, module, () => new WeakMap<Module, Seed[]>());
  return getOrCompute(known, earlier, () => {
    // Such a call may run any module.
    if (module.computedCalls.length > 0) return [{ address: WHOLE, fields: [] }];
    const [olds, news] = [unitsOnlyIn(earlier, module), unitsOnlyIn(module, earlier)];
    const edited = [...new Set([...olds.keys(), ...news.keys()])].flatMap((address): Seed | [] => {
      const [before = [], after = []] = [olds.get(address), news.get(address)];
      const [was, is] = [before, after].map((units) =>
        units.map(({ file, item }) => textOf(file, item)).join(),
      );
      if (was === is) return [];
      const [old, now] = [before, after].map(([unit, other]) =>
        unit?.item.kind === "block" && !other ? { file: unit.file, block: unit.item } : undefined,
      );
      return { address, fields: old && now ? editedFieldsOf(old, now) : [WHOLE] };
    });
    // Only its value shows whether a file that a function reads is edited.
    const readers = module.files
      .filter(mayReadFiles)
      .flatMap((file) => unitsOf(file, module.dialect))
      .flatMap(({ address, item }): Seed | [] => {
        const fields = (item.kind === "block" ? item.items : [item]).filter(
          (part) => readsOf(part).readsFiles,
        );
        return address && fields.length > 0 ? { address, fields: fields.map(nameOf) } : [];
      });
    return [...edited, ...readers];
  });
}

const mayReadFiles = memoised(({ text }: SourceFile) => /file\w*\s*\(/.test(text));

function unitsOnlyIn({ files, dialect }: Module, other: Module): Map<string, Unit[]> {
  const units = files
    .filter((file) => !other.files.includes(file))
    .flatMap((file) => unitsOf(file, dialect));
  const isSetting = ({ item }: Unit): boolean => ["terraform", "provider"].includes(nameOf(item));
  return groupBy(units, (unit) => unit.address ?? (isSetting(unit) ? WHOLE : undefined));
}

function editedVariablesOf(root: ModuleInstance, earlier: ModuleInstance): string[] {
  const { inputs } = root.scenario;
  const paths = [
    ...root.module.valueFiles,
    ...earlier.module.valueFiles,
    ...varFilesOf(inputs),
    ...varFilesOf({ explicit: inputs.environment }),
  ];
  const isEdited = (path: string): boolean =>
    root.source.files.read(path)?.text !== earlier.source.files.read(path)?.text;
  // A Terragrunt unit takes its inputs from files of its own choosing.
  if (unitOf(inputs) === undefined && !paths.some(isEdited)) return [];
  return root.module.variables
    .keys()
    .filter((name) => fingerprint(root.input(name)) !== fingerprint(earlier.input(name)));
}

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
import type { Item } from "../../syntax/tree";
import { fingerprint } from "../../values/fingerprint";
import { isPlainData, isWhollyKnown } from "../../values/inspect";
import { callNamed, segmentsOfModule } from "../comparison/addresses";
import { moduleAt, modulesUnder } from "../comparison/instance-walk";
import { editedFieldsOf, readsOf, REPETITION, textOf } from "./text";

/** With "direct", only what may change although nothing is replaced. */
export type Extent = "direct" | "all";

export type IsReached = (owner: ModuleInstance, address: string, extent: Extent) => boolean;

/** Any attribute may differ, and so may the instances. */
export const WHOLE = "*";

const VALUE = /^(local|var)\./;

/** By address, the attributes or outputs that may differ. `WHOLE` in place of an address stands for all. */
export type Marks = Map<string, Set<string>>;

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
    // A value that nothing reads, as when it has just been declared, changes nothing.
    this.seeds = seeds
      .filter(
        ({ module, address }) =>
          !VALUE.test(address) || directReadersOf(module, address).length > 0,
      )
      .filter((seed) => !keepsItsValue(seed, root, earlier));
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

interface Seed {
  readonly address: string;
  readonly fields: readonly string[];
}

interface PlacedSeed extends Seed {
  readonly module: Module;
}

interface Call {
  readonly caller: Module;
  readonly address: string;
}

class Spread {
  private readonly marks = new Map<string, Marks>();
  private callers: Map<string, Call[]> | undefined;
  private readonly pending: PlacedSeed[] = [];

  constructor(
    private readonly modules: ReadonlyMap<string, Module>,
    private readonly root: ModuleInstance,
    private readonly isDirect: boolean,
  ) {}

  marksIn(folder: string): Marks {
    return getOrCompute(this.marks, folder, (): Marks => new Map());
  }

  from(seeds: readonly PlacedSeed[]): this {
    for (const { module, address, fields } of seeds) this.edit(module, address, fields);
    for (const { module, address, fields } of this.pending) {
      const outputs = address === WHOLE ? fields : address.split(/^output\./).slice(1);
      const calls = VALUE.test(address) ? [] : this.callsOf(module);
      for (const call of calls) this.mark(call.caller, call.address, outputs);
      if (address === WHOLE) for (const callee of foldersCalledBy(module)) this.markAll(callee);
      else
        for (const reader of directReadersOf(module, address))
          this.pass(module, reader, { address, fields });
    }
    return this;
  }

  private edit(module: Module, address: string, fields: readonly string[]): void {
    // A version or a provider's region can bear on any resource.
    if (address === WHOLE) return this.markAll(this.root.module.folder);
    const call = callNamed(module, address);
    if (call?.folder !== undefined) this.markAll(call.folder);
    const isResource = module.resources.peek(address)?.isData === false;
    const isPartial =
      this.isDirect && isResource && !fields.some((each) => REPETITION.includes(each));
    this.mark(module, address, isPartial ? fields : [WHOLE]);
  }

  private pass(module: Module, { address: own, item }: Unit, { address, fields }: Seed): void {
    if (module === this.root.module && own?.startsWith("output.")) return;
    const isData = own?.startsWith("data.") === true;
    // Any change defers a data source, but one in a module only through depends_on. It also sets off replace_triggered_by.
    const defers = (part: Item): boolean =>
      isData && (!address.startsWith("module.") || nameOf(part) === "depends_on");
    const takesAny = (part: Item): boolean =>
      defers(part) || fields.includes(WHOLE) || nameOf(part) === "lifecycle";
    const isEdited = (names: readonly string[]): boolean =>
      names.length === 0 || names.some((name) => fields.includes(name));
    const reads = (part: Item): boolean =>
      readsOf(part).references.some(
        (each) => each.address === address && (takesAny(part) || isEdited(each.names)),
      );
    const parts = item.kind === "block" ? item.items : [item];
    const reached = parts.filter(reads).map(nameOf);
    if (own !== undefined) {
      if (reached.length > 0) this.edit(module, own, reached);
    } else if (item.kind === "block" && item.type.text === "provider") {
      const facts = this.root.source
        .knowledgeFor(module.folder)
        .provider(item.labels[0]?.text ?? "");
      if (reached.some((name) => facts?.scopeArguments?.includes(name)))
        this.edit(module, WHOLE, []);
    }
  }

  private mark(module: Module, address: string, fields: readonly string[]): void {
    const marks = this.marksIn(module.folder);
    const known = marks.get(address);
    if (marks.has(WHOLE) || known?.has(WHOLE) || (known && fields.every((each) => known.has(each))))
      return;
    marks.set(address, new Set([...(known ?? []), ...fields]));
    this.pending.push({ module, address, fields });
  }

  private markAll(folder: string): void {
    const module = this.modules.get(folder);
    if (module) this.mark(module, WHOLE, [WHOLE]);
  }

  private callsOf({ folder }: Module): readonly Call[] {
    this.callers ??= groupBy(
      [...this.modules.values()].flatMap((caller) =>
        caller.calls
          .values()
          .map((call) => ({ caller, address: `module.${call.name}`, callee: call.folder })),
      ),
      ({ callee }) => callee,
    );
    return this.callers.get(folder) ?? [];
  }
}

/** Whether it is a local that is written anew, and is known to come to the same in every instance. */
function keepsItsValue(
  { module, address }: PlacedSeed,
  root: ModuleInstance,
  earlier: ModuleInstance,
): boolean {
  if (!address.startsWith("local.")) return false;
  const name = address.slice("local.".length);
  return modulesUnder(root)
    .filter((instance) => instance.module.folder === module.folder)
    .every((instance) => {
      const old = moduleAt(earlier, segmentsOfModule(instance));
      if (!old?.module.locals.has(name)) return false;
      const value = instance.local(name);
      return isPlainData(value) && isWhollyKnown(value) && dequal(value, old.local(name));
    });
}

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

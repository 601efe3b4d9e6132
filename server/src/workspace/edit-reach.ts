import { groupBy } from "../common/groups";
import { kept } from "../common/memo";
import { checksIn } from "../evaluation/input-checks";
import { namedValuesWithin } from "../evaluation/named-values";
import { WORKSPACE_INPUT } from "../evaluation/root-inputs";
import { providerOfType } from "../knowledge/knowledge";
import { isOverrideFile } from "../modules/files";
import type { Module } from "../modules/module";
import { readersOf } from "../modules/readers";
import { type Unit, unitsIn, unitsOf } from "../modules/units";
import type { RuleContext } from "../rules/context";
import { typesIn } from "../rules/objects/deployment";
import type { SourceFile } from "../syntax/source-file";
import { fingerprint } from "../values/fingerprint";
import { callersReadingWhole, feedsItself, scopesResources } from "./detours";
import { readersOfIncidentalEdit } from "./incidental-edits";

/** Blocks that nothing refers to, and that yet bear on other declarations. */
const SETTINGS = new Set(["terraform", "provider", "moved", "removed", "import", "ephemeral"]);

export interface Reach {
  /** Of the declarations on which the edits can change a verdict. */
  readonly addresses: ReadonlySet<string>;
  /** All of those but the resources in which only incidental fields have changed. */
  readonly changed: ReadonlySet<string>;
}

type ByName = ReadonlyMap<string, readonly Unit[]>;

/** What has a name in one version of a file, or in both, where the two differ. */
interface Edited {
  readonly old: readonly Unit[];
  readonly current: readonly Unit[];
}

/**
 * How far the edits since an earlier version of a module reach. Undefined where that may be anywhere.
 * Nothing outside the module may have changed.
 */
export function reachOfEdits(context: RuleContext, before: Module): Reach | undefined {
  const { project, module: after } = context;
  const edits = isComparable(before, after) ? editsBetween(before, after) : undefined;
  const edited = edits?.flatMap(({ old, current }) => [...old, ...current]);
  if (edits === undefined || edited === undefined || edited.some(isSetting)) return undefined;

  const starts = edits.flatMap((edit) => startsOf(context, before, edit));
  const changed = new Set(addressesOf(starts));
  const reached = [...edited, ...starts, ...spread(after, changed)];
  const invited = newlyInvited(before, after, new Set(addressesOf(reached)));
  if (invited.length > 0) {
    for (const address of invited) changed.add(address);
    reached.push(...spread(after, changed));
  }
  const addresses = new Set([...changed, ...addressesOf(edited)]);
  // A block that is declared twice hides the checks of the other.
  reached.push(...unitsIn(after).filter(({ address }) => address && addresses.has(address)));
  const reachesAll = reached.some(
    (unit) => holdsCheck(unit) || scopesResources(project, after, unit),
  );
  return reachesAll || comesBack(context, before, addresses) ? undefined : { addresses, changed };
}

/** Whether what the edits change leaves the module by its outputs, and enters it again. */
function comesBack(
  { project, module }: RuleContext,
  before: Module,
  reach: ReadonlySet<string>,
): boolean {
  if ([...reach].some((address) => address.startsWith("output.")))
    return feedsItself(project, module, project.callersOf(module.folder));
  // A syntax error anywhere makes the object of all outputs unknown.
  return (
    hasLostFiles(before, module) &&
    feedsItself(project, module, callersReadingWhole(project, module))
  );
}

/** Whether a file that parses in one version does not in the other. */
export function hasLostFiles(one: Module, other: Module): boolean {
  return one.files.some(
    (file, index) =>
      file.isReadable(one.dialect) && other.files[index]?.isReadable(other.dialect) !== true,
  );
}

/** The units from which an edit spreads to all their readers. */
function startsOf(context: RuleContext, before: Module, { old, current }: Edited): readonly Unit[] {
  const [[earlier], [unit]] = [old, current];
  const wasCertain = earlier?.address !== undefined && before.isCertain(earlier.address);
  const readers = earlier && unit && wasCertain && readersOfIncidentalEdit(context, earlier, unit);
  return readers || [...old, ...current];
}

function addressesOf(units: readonly Unit[]): string[] {
  return units.flatMap(({ address }) => address ?? []);
}

function isComparable(before: Module, after: Module): boolean {
  const { values } = before.sources;
  return (
    before.dialect === after.dialect &&
    before.mayHoldEphemerals === after.mayHoldEphemerals &&
    before.variables.size > 0 === after.variables.size > 0 &&
    before.files.length === after.files.length &&
    values.length === after.sources.values.length &&
    values.every((file, index) => file.text === after.sources.values[index]?.text) &&
    !hasNewProvider(before, after)
  );
}

/** A provider's data sources are compared with each other only once it manages something. */
function hasNewProvider(before: Module, after: Module): boolean {
  const providers = new Set(typesIn(before).map(providerOfType));
  return typesIn(after).some((type) => !providers.has(providerOfType(type)));
}

/** Undefined where a file cannot be compared unit by unit. */
function editsBetween(before: Module, after: Module): Edited[] | undefined {
  const edited: Edited[] = [];
  for (const [index, file] of after.files.entries()) {
    const earlier = before.files[index];
    if (earlier === file) continue;
    if (earlier?.path !== file.path || !isPlain(file) || !isPlain(earlier)) return undefined;
    const [olds, news] = [byName(before, earlier), byName(after, file)];
    if (isReordered(olds, news)) return undefined;
    for (const name of new Set([...olds.keys(), ...news.keys()])) {
      const [old = [], current = []] = [olds.get(name), news.get(name)];
      const isSame =
        old.length === current.length && old.every((unit, at) => areAlike(unit, current[at]));
      if (isSame) old.forEach((unit, at) => current[at]?.follow(unit));
      else edited.push({ old, current });
    }
  }
  return edited;
}

function isPlain(file: SourceFile): boolean {
  return !file.isJson && !isOverrideFile(file.path) && file.refusal === undefined;
}

function byName({ dialect }: Module, file: SourceFile): ByName {
  return groupBy(unitsOf(file, dialect), (unit) => unit.address ?? blockType(unit));
}

/** Inputs are tried in the order in which the module names their values. */
function isReordered(olds: ByName, news: ByName): boolean {
  const lasting = (units: ByName): string[] =>
    [...units.keys()].filter((name) => olds.get(name)?.length === news.get(name)?.length);
  return lasting(olds).join() !== lasting(news).join();
}

function areAlike(one: Unit, other: Unit | undefined): boolean {
  if (other === undefined || isBroken(one) !== isBroken(other)) return false;
  return one.item === other.item || one.file.textOf(one.item) === other.file.textOf(other.item);
}

function isBroken({ owner }: Unit): boolean {
  return owner.kind === "block" && owner.broken === true;
}

function blockType({ owner }: Unit): string {
  return owner.kind === "block" ? owner.type.text : "";
}

function isSetting(unit: Unit): boolean {
  return SETTINGS.has(blockType(unit));
}

/** Adds the readers of the addresses to them, and returns those readers. */
function spread(module: Module, addresses: Set<string>): Set<Unit> {
  const readers = readersOf(module, addresses);
  for (const { address } of readers) if (address !== undefined) addresses.add(address);
  return readers;
}

/** The variables for which comparisons now name other values, or in another order. Searches try those. */
function newlyInvited(before: Module, after: Module, reach: ReadonlySet<string>): string[] {
  const [olds, news] = [namingsByInput(before, reach), namingsByInput(after, reach)];
  return [...new Set([...olds.keys(), ...news.keys()])]
    .filter((input) => olds.get(input)?.join() !== news.get(input)?.join())
    .map((input) => (input === WORKSPACE_INPUT ? input : `var.${input}`));
}

function namingsByInput(module: Module, reach: ReadonlySet<string>): Map<string, string[]> {
  const namings = new Map<string, string[]>();
  for (const unit of unitsIn(module).filter(({ address }) => !address || reach.has(address))) {
    for (const { path, value } of namedValuesWithin(module, [unit]))
      kept(namings, path[0], () => []).push(
        `${unit.address} ${path.join(".")} ${fingerprint(value)}`,
      );
  }
  return namings;
}

/** A validation or a precondition decides which inputs count, for every rule. */
function holdsCheck({ item }: Unit): boolean {
  return item.kind === "block" && checksIn(item).length > 0;
}

/** What the edits since the git revision destroy in one scenario, and which of that a move would save. */
import { groupBy } from "../../common/collections";
import type { ModuleInstance, ModuleSource } from "../../evaluation/module-instance";
import type { Project } from "../../modules/project";
import { query } from "../../query/query";
import type { ResourceChange } from "../changes/change";
import { isSame } from "../changes/edits";
import { type Address, addressText, segmentsOfModule } from "../comparison/addresses";
import { Comparison } from "../comparison/comparison";
import type { Dependency } from "../comparison/deferral";
import { moduleAt, unknownCountOf, type WalkedInstance } from "../comparison/instance-walk";
import { forgetsObjects, preventsDestroy } from "../comparison/lifecycle";
import type { Snapshot } from "../comparison/snapshot";
import { ModuleAnalysis } from "../module-analysis";
import { Scenarios } from "../scenarios";
import { EditTrail, type Edits, REPETITION } from "./edit-trail";
import { factAbout } from "./facts";
import { argumentsOf, isForSameItem, keysOf, type Member, memberAt } from "./members";
import {
  type Candidate,
  type Candidates,
  findPairs,
  type Leaver,
  type Pair,
  Pairs,
} from "./pairing";
import { type Touched, touchedAt, touchedIn, type TypeFilter, typeIn } from "./touched";

/** The resource or call at which a finding belongs: the deepest whose module holds an edit that causes it. */
export interface Home {
  readonly owner: ModuleInstance;
  /** An address within the module. For a block that is deleted, the module has it no more. */
  readonly name: string;
  readonly edits: Edits;
}

/** A deployed object that the plan destroys, even once the missing moves are written. */
export interface Loss {
  readonly old: WalkedInstance;
  /** Where it is by then. */
  readonly address: Address;
  /** Set where it is replaced. */
  readonly replacement?: { readonly site: WalkedInstance; readonly change: ResourceChange };
  readonly isPrevented: boolean;
  readonly home: Home;
}

/** An object that is given another address with no move. */
export interface Relocation extends Pair {
  readonly home: Home;
  readonly impact: Impact;
}

const ANY_TYPE: TypeFilter = () => true;

/** All is worked out on demand. `root` is the module as the rules see it, and every `Home` lies under it. */
export class Impact {
  readonly context: ModuleAnalysis;
  readonly comparison: Comparison;
  readonly current: Snapshot;
  readonly earlier: Snapshot;
  readonly trail: EditTrail;

  constructor(
    readonly root: ModuleInstance,
    project: Project,
    readonly revision: ModuleSource,
  ) {
    const { folder } = root.module;
    this.context = new ModuleAnalysis(project, folder, new Scenarios(project), () => revision);
    this.comparison = this.compareUnder();
    this.current = this.comparison.current;
    this.earlier = this.comparison.earlier ?? this.current;
    this.trail = new EditTrail(this.comparison, this.earlier, revision);
  }

  get touched(): Touched {
    return allTouched(this);
  }

  get pairs(): Pairs {
    return pairsOf(this);
  }

  /** The comparison as it is once the missing moves are written. */
  get intended(): Comparison {
    return intendedOf(this);
  }

  get relocations(): readonly Relocation[] {
    return relocationsOf(this);
  }

  get losses(): readonly Loss[] {
    return lossesOf(this);
  }

  /** Whether anything under a resource or call may deserve a finding. It compares only what that rests on. */
  concerns(owner: ModuleInstance, name: string): boolean {
    const touched = touchedAt(this, owner, name, ANY_TYPE);
    if (touched.earlier.length + touched.current.length === 0) return false;
    const isMoved = ({ address, text }: Member): boolean =>
      addressText(this.comparison.formerAddressOf(address) ?? address) !== text;
    // What a move has brought here was under another name.
    const olds = touched.current.some(isMoved) ? this.touched.earlier : touched.earlier;
    if (olds.some((old) => this.isGuardedLoss(old))) return true;
    const arrivals = touched.current.flatMap((now) => this.asArrival(now) ?? []);
    const kinds = new Set(arrivals.map(({ kind }) => kind));
    if (kinds.size === 0) return false;
    const { earlier } = touchedIn(this, this.root, (type) => kinds.has(this.kindOf(type)));
    return contested({ arrivals, leavers: this.leaversAmong(earlier) }).arrivals.length > 0;
  }

  /** The first that the plan is sure to change. They belong to instances under `root`. */
  pendingAmong(dependencies: readonly Dependency[]): Dependency | undefined {
    return dependencies.find(({ owner, resource }) => {
      if (this.trail.ofBlock(owner, resource.address).length === 0) return false;
      const modelled = moduleAt(this.current.root, segmentsOfModule(owner));
      return modelled && this.comparison.pendingChangeOf({ owner: modelled, resource }) === "sure";
    });
  }

  compareUnder(formerAddressOf?: Pairs["formerAddressOf"]): Comparison {
    const { scenario } = this.root;
    return new Comparison(this.context, { scenario, earlier: this.revision, formerAddressOf });
  }

  leaversAmong(olds: readonly Member[]): Leaver[] {
    const { comparison } = this;
    return olds.flatMap((old) => {
      const destination = comparison.destinationOf(old.address);
      const now = memberAt(this.current, destination);
      const fate = now ? this.fateInPlace(old, now) : this.fateOfOrphan(old, destination);
      const kind = this.kindOfMember(old);
      const isDestroyed = fate === "destroyed";
      return fate ? { ...old, kind, destination, isDestroyed, isInPlace: now !== undefined } : [];
    });
  }

  asArrival(now: Member): Candidate | undefined {
    const old = memberAt(this.earlier, this.comparison.formerAddressOf(now.address));
    const isOpen = old ? this.fateInPlace(old, now) : !this.earlier.mayHide(now.address);
    return isOpen
      ? { ...now, kind: this.kindOfMember(now), isInPlace: old !== undefined }
      : undefined;
  }

  /** `fields` are those of the block at `address` that matter; without them, all do. */
  homeOf(address: Address, fields?: readonly string[]): Home {
    let depth = address.length - 1;
    while (depth > 0 && !moduleAt(this.root, address.slice(0, depth))) depth -= 1;
    let owner = moduleAt(this.root, address.slice(0, depth)) ?? this.root;
    const nameAt = (at: number): string => address[at]?.name ?? "";
    const edits =
      depth < address.length - 1
        ? this.trail.ofCall(owner, nameAt(depth))
        : this.trail.ofBlock(owner, nameAt(depth), fields);
    const holdsEdit = ({ prefix }: ModuleInstance): boolean =>
      edits.length === 0 || edits.some((edit) => edit.owner.prefix.startsWith(prefix));
    while (owner.caller && !(holdsEdit(owner) && this.isChecked(owner)))
      [owner, depth] = [owner.caller.parent, depth - 1];
    return { owner, name: nameAt(depth), edits };
  }

  /** The rules run neither on a downloaded module, nor on one whose instances are not known. */
  private isChecked(owner: ModuleInstance): boolean {
    return !this.context.project.isInstalled(owner.module.folder) && !unknownCountOf(owner);
  }

  private isGuardedLoss(old: Member): boolean {
    const { comparison, context } = this;
    if (old.site === undefined) return false;
    const { type } = old.site.resource;
    const destination = comparison.destinationOf(old.address);
    const declared = comparison.migrations.declarationAt(destination);
    const isGuarded =
      factAbout(context, "stateful", type) ??
      factAbout(context, "undeletableInUse", type) ??
      (declared && preventsDestroy(declared, old.owner));
    if (!isGuarded) return false;
    const site = memberAt(this.current, destination)?.site;
    if (site) return comparison.changes?.of(site)?.action === "replace";
    return this.fateOfOrphan(old, destination) !== undefined;
  }

  private fateOfOrphan({ site }: Member, destination: Address): "destroyed" | undefined {
    const { comparison } = this;
    if (site === undefined) {
      const stays = comparison.mayStay(destination, true) && !this.lacksKey(destination);
      return stays || comparison.migrations.removalOf(destination) ? undefined : "destroyed";
    }
    const removal = comparison.removalOf(site);
    return removal?.action === "delete" && !removal.isStated ? "destroyed" : undefined;
  }

  private lacksKey(address: Address): boolean {
    const isKnown = keysOf({ address }).every((key) => typeof key !== "symbol");
    return isKnown && !this.comparison.mayStay(address, false);
  }

  /** With "changed" it is no more than updated, but may stand for another item than it did. */
  private fateInPlace(old: Member, now: Member): "destroyed" | "changed" | undefined {
    const change = now.site && this.comparison.changes?.of(now.site);
    if (change?.action === "replace") return change.unless === undefined ? "destroyed" : "changed";
    if (keysOf(now).length === 0) return undefined;
    const isEdited = !isSame(argumentsOf(this.earlier, old), argumentsOf(this.current, now));
    // Nothing shows what other inputs do to a module that is out of sight.
    if (isEdited && now.site === undefined) return "destroyed";
    return isEdited || isForSameItem(old, now) === false ? "changed" : undefined;
  }

  private kindOfMember({ address }: Member): string {
    return this.kindOf(typeIn(address.at(-1)?.name ?? ""));
  }

  private kindOf(type: string): string {
    return factAbout(this.context, "sameObject", type)?.types[0] ?? type;
  }
}

/** Leaves out each kind in which no object could go to another address. */
function contested({ leavers, arrivals }: Candidates): Candidates {
  const [olds, news] = [
    groupBy(leavers, ({ kind }) => kind),
    groupBy(arrivals, ({ kind }) => kind),
  ];
  const kinds = [...olds].filter(
    ([kind, own]) =>
      own.some(({ isDestroyed }) => isDestroyed) &&
      own.some((old) => news.get(kind)?.some(({ text }) => text !== addressText(old.destination))),
  );
  return {
    leavers: kinds.flatMap(([, own]) => own),
    arrivals: kinds.flatMap(([kind]) => news.get(kind) ?? []),
  };
}

const allTouched = query((impact: Impact) => touchedIn(impact, impact.root, ANY_TYPE));

const pairsOf = query((impact: Impact): Pairs => {
  const { earlier, current } = impact.touched;
  const candidates = contested({
    leavers: impact.leaversAmong(earlier),
    arrivals: current.flatMap((now) => impact.asArrival(now) ?? []),
  });
  if (candidates.leavers.length === 0) return new Pairs();
  return findPairs(candidates, (former) => impact.compareUnder(former));
});

const intendedOf = query((impact: Impact): Comparison => {
  const { pairs } = impact;
  if (pairs.all.length === 0) return impact.comparison;
  return impact.compareUnder((address, written) => pairs.formerAddressOf(address, written));
});

const relocationsOf = query((impact: Impact): Relocation[] =>
  impact.pairs.all.map((pair) => {
    const { address } = pair.now;
    const { destination } = pair.old;
    const parting = address.findIndex(
      ({ name, key }, at) => name !== destination[at]?.name || key !== destination[at].key,
    );
    return { ...pair, impact, home: impact.homeOf(address.slice(0, parting + 1)) };
  }),
);

const lossesOf = query((impact: Impact): Loss[] => {
  const { pairs, intended, comparison } = impact;
  return impact.touched.earlier.flatMap(({ site: old, address: former }): Loss | [] => {
    if (old === undefined) return [];
    const paired = pairs.laterAddressOf(former);
    const address = paired ?? comparison.destinationOf(former);
    const site = memberAt(intended.current, address)?.site;
    const isSuccessor =
      site && addressText(intended.formerAddressOf(address) ?? []) === addressText(former);
    if (isSuccessor) {
      const change = intended.changes?.of(site);
      if (change?.action !== "replace" || forgetsObjects(site.resource, site.owner)) return [];
      const fields = change.forcesReplacement?.map(([field]) => String(field)) ?? REPETITION;
      // One instance stands for all here, and may only seem to differ as the edit gives it other keys.
      const isRekeyed = site.unknownCount && impact.homeOf(address, REPETITION).edits.length > 0;
      if (isRekeyed && change.unless !== undefined) return [];
      const isPrevented = preventsDestroy(site.resource, site.owner);
      const narrow = impact.homeOf(address, [...new Set(fields)]);
      const home = narrow.edits.length > 0 ? narrow : impact.homeOf(address);
      return { old, address, replacement: { site, change }, isPrevented, home };
    }
    const removal = comparison.removalOf(old);
    if (paired || (!site && (removal?.action !== "delete" || removal.isStated))) return [];
    const declared = comparison.migrations.declarationAt(address);
    const isPrevented = declared !== undefined && preventsDestroy(declared, old.owner);
    return { old, address, isPrevented, home: impact.homeOf(address, REPETITION) };
  });
});

/** The same instance under the root that the rules see. */
export function actualOf({ root }: Impact, owner: ModuleInstance): ModuleInstance | undefined {
  return moduleAt(root, segmentsOfModule(owner));
}

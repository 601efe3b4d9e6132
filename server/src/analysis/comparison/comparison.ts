import { ANY_KEY, type InstanceKey, repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import {
  ModuleInstance,
  type ModuleSource,
  type ResourceSite,
} from "../../evaluation/module-instance";
import type { Declaration } from "../../modules/module";
import type { Scenario } from "../../modules/scenario";
import { WHY_UNKNOWN } from "../../values/show";
import type { Value } from "../../values/value";
import { changeOf, HALF_TYPED, otherChange, type ResourceChange } from "../changes/change";
import { isSame } from "../changes/edits";
import type { Shown } from "../diff/shown";
import type { ModuleAnalysis } from "../module-analysis";
import { type Address, addressOf, addressText, keylessText, segmentsOf } from "./addresses";
import { attributeAt, Changes } from "./changes";
import type { InstanceChange } from "./instance-change";
import type { WalkedInstance } from "./instance-walk";
import { PREVENTED, preventsDestroy, removalAt } from "./lifecycle";
import { importsOf, Migrations } from "./migrations";
import { Numbering } from "./numbering";
import { Recipes } from "./recipes";
import { copiedInto, Snapshot } from "./snapshot";
import { type Lineage, type RemoteObject, Unknowns } from "./unknowns";
import type { Notation, Secrecy } from "./value-presenter";

/** An object that the earlier revision has made, at the address that any moves take it to. */
interface Deployed {
  readonly site: WalkedInstance;
  readonly destination: Address;
}

/** A change, with its instance in each revision that has one. */
export interface Outcome {
  readonly change: InstanceChange;
  readonly old?: ResourceSite;
  readonly site?: ResourceSite;
}

export interface ComparisonOptions {
  readonly scenario: Scenario;
  /** The files that are taken to be deployed. Without them, nothing is. */
  readonly earlier: ModuleSource | undefined;
  /** Without it, secrets that have no mark stay in the changes, which then must not be shown. */
  readonly secrecy?: Secrecy;
  /** An attribute of a data source, as the user gives it for both revisions. */
  readonly dataValue?: Lineage["dataValue"];
}

const AS_DEPLOYED = {
  objectOf: (site: ResourceSite): RemoteObject => ({ state: "deployed", address: addressOf(site) }),
  keptArgument: () => undefined,
};

const STEPS: Partial<Record<InstanceChange["action"], readonly string[]>> = {
  replace: ["delete", "create"],
  ignored: ["no-op"],
  import: ["no-op"],
  move: ["no-op"],
  other: [],
};

/** What a plan does in one scenario. `context` is that of its root module. */
export class Comparison {
  readonly current: Snapshot;
  readonly earlier: Snapshot | undefined;
  readonly notation: Notation;
  private readonly migrations: Migrations | undefined;
  private readonly changes: Changes | undefined;
  private readonly deployed = new Map<string, Deployed>();
  private readonly deployedResources = new Set<string>();

  constructor(
    readonly context: ModuleAnalysis,
    { scenario, earlier: revision, secrecy, dataValue }: ComparisonOptions,
  ) {
    const { project, module, versions } = context;
    const numbering = new Numbering();
    const [unknowns, recipes] = [new Unknowns(numbering), new Recipes(numbering)];
    const notation = { numbering, unknowns, recipes, secrecy };
    this.notation = notation;
    const plain = new ModuleInstance(project, module, { scenario });
    const current = new Snapshot(plain, context, notation, {
      dataValue,
      objectOf: (site) => this.objectOf(site),
      keptArgument: (site, name) => this.keptArgument(site, name),
    });
    this.current = current;
    if (revision === undefined) return;

    const oldModule = revision.moduleIn(module.folder, module.dialect);
    const old = new ModuleInstance(revision, oldModule, { scenario });
    const earlier = new Snapshot(old, context, notation, { ...AS_DEPLOYED, dataValue });
    const predecessorOf = (site: ResourceSite): ResourceSite | undefined =>
      this.predecessorOf(site);
    this.earlier = earlier;
    this.changes = new Changes({ earlier, current, predecessorOf }, context, notation.unknowns);
    this.migrations = new Migrations(plain, versions.tool !== "OpenTofu");
    const destinations = this.migrations.destinations(earlier.instances.map(segmentsOf));
    earlier.instances.forEach((site, at) => {
      const destination = destinations[at] ?? segmentsOf(site);
      this.deployed.set(addressText(destination), { site, destination });
      this.deployedResources.add(keylessText(destination));
    });
  }

  /** The working copy's instances in their order, then those that have gone. */
  outcomes(): Outcome[] {
    const imports = importsOf(this.current.root);
    const kept = this.current.instances.map((site) => ({
      change: this.changeTo(site, imports.get(addressOf(site))),
      old: this.predecessorOf(site),
      site,
    }));
    return [...kept, ...this.removals(kept.map(({ change }) => change))];
  }

  /** What becomes of the deployed objects that none of the changes takes over. */
  private removals(changes: readonly InstanceChange[]): Outcome[] {
    const { earlier, current, migrations } = this;
    if (!earlier || !migrations) return [];
    const addresses = new Set(changes.map(({ address }) => address));
    const resources = new Set(changes.map(({ resource }) => resource));
    const modules = new Map(current.walk.modules.map((module) => [module.prefix, module]));
    return [...this.deployed].flatMap(([address, { site: old, destination }]): Outcome[] => {
      const identity = identify(destination, old);
      const mayStay =
        current.mayHide(identity.resource) ||
        (old.unknownCount && resources.has(identity.resource));
      if (addresses.has(address) || mayStay) return [];
      const owner = modules.get(identity.module && `${identity.module}.`);
      const { action, reason } = removalAt(destination, owner, migrations);
      const movedFrom = address === addressOf(old) ? undefined : addressOf(old);
      const values = { before: earlier.argumentsOf(old), after: null };
      const change = { ...identity, action, steps: [action], reason, movedFrom, ...values };
      return [{ change, old }];
    });
  }

  private predecessorOf(site: ResourceSite): WalkedInstance | undefined {
    return this.deployed.get(addressOf(site))?.site;
  }

  private objectOf(site: ResourceSite): RemoteObject {
    const [old, change] = [this.predecessorOf(site), this.changes?.of(site)];
    if (old && change?.action !== "replace") return AS_DEPLOYED.objectOf(old);
    return { state: change?.unless === undefined ? "new" : "unsure", address: addressOf(site) };
  }

  private keptArgument(site: ResourceSite, name: string): Value | undefined {
    const old = this.predecessorOf(site);
    const source = copiedInto(this.context.knowledge, site.resource, name) ?? name;
    return old && this.changes?.ignoresEditsTo(site, source) ? attributeAt(old, name) : undefined;
  }

  private changeTo(site: WalkedInstance, importId: Value | undefined): InstanceChange {
    const old = this.predecessorOf(site);
    const isImported = importId !== undefined && !old;
    const found =
      this.changes?.of(site) ?? changeOf(undefined, this.current.configured(site), this.context);
    const obstacle = old ? this.obstacleTo(found, old, site) : this.obstacleToCreating(site);
    const change = isImported ? found : (obstacle ?? found);
    const action = isImported ? "import" : change.action;
    const isPrevented = action === "replace" && preventsDestroy(site.resource, site.owner);
    return {
      ...identify(segmentsOf(site), site),
      action,
      reason: change.unless ?? (isPrevented ? PREVENTED : change.reason),
      isUncertain: change.unless !== undefined || action === "other" || undefined,
      steps: STEPS[action] ?? [action],
      forcesReplacement: change.forcesReplacement,
      ignored: change.ignored,
      movedFrom: found.movedFrom,
      importedFrom: isImported ? this.current.presenter.alone(importId) : undefined,
      before: (old && this.earlier?.argumentsOf(old)) ?? null,
      after: this.current.argumentsOf(site),
    };
  }

  /** What leaves it to a real plan to tell, although both revisions have the instance. */
  private obstacleTo(
    { action, unless }: ResourceChange,
    old: WalkedInstance,
    site: WalkedInstance,
  ): ResourceChange | undefined {
    if (unless !== undefined && !this.current.isReadable)
      return otherChange("a file does not parse");
    const isSure = action !== "no-op" && action !== "move" && unless === undefined;
    if (isSure || !site.unknownCount || !this.earlier) return undefined;
    if (isSame(repetitionsIn(this.earlier, old), repetitionsIn(this.current, site)))
      return undefined;
    return otherChange(
      "its count or for_each is edited and is not known, so instances may be destroyed",
    );
  }

  private obstacleToCreating(site: WalkedInstance): ResourceChange | undefined {
    if (this.earlier && !site.owner.module.isCertain(site.resource.address)) return HALF_TYPED;
    const keyless = keylessText(segmentsOf(site));
    const mayBeDeployed =
      this.earlier?.mayHide(keyless) ||
      (site.unknownCount !== undefined && this.deployedResources.has(keyless));
    return mayBeDeployed ? otherChange("its instances are not known in both revisions") : undefined;
  }
}

function identify(
  address: Address,
  { unknownCount }: WalkedInstance,
): Pick<InstanceChange, "address" | "module" | "resource" | "unknownCount"> {
  return {
    address: addressText(address),
    module: addressText(address.slice(0, -1)),
    resource: keylessText(address),
    unknownCount: unknownCount && WHY_UNKNOWN[unknownCount],
  };
}

/** The count or for_each of each block around an instance whose keys are not known. */
function repetitionsIn(snapshot: Snapshot, site: ResourceSite): Shown[] {
  const levels: { owner: ModuleInstance; declaration: Declaration; key: InstanceKey }[] = [
    { owner: site.owner, declaration: site.resource, key: site.instance.key },
  ];
  for (let { caller } = site.owner; caller; caller = caller.parent.caller)
    levels.push({ owner: caller.parent, declaration: caller.call, key: caller.key });
  return levels.map(({ owner, declaration, key }) => {
    const expression = key === ANY_KEY ? repetitionOf(declaration.block)?.value : undefined;
    if (expression === undefined) return null;
    const value = evaluate(expression, owner.scope);
    return snapshot.presenter.written({ ...declaration, owner }, owner, expression, value);
  });
}

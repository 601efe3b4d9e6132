import { ANY_KEY, repetitionOf } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import {
  ModuleInstance,
  type ModuleSource,
  type ResourceSite,
} from "../../evaluation/module-instance";
import type { Change, Shown } from "../../plan/review";
import type { RuleContext } from "../../rules/context";
import { attributeOf } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { asBool } from "../../values/convert";
import type { Value } from "../../values/value";
import type { WalkedInstance } from "../instance-walk";
import { WHY_UNKNOWN } from "../value-text";
import { type Address, addressOf, addressText, keylessText, segmentsOf } from "./addresses";
import { copiedInto, Edition } from "./edition";
import { importsOf, lifecycleValue, Migrations } from "./migrations";
import type { Notation } from "./showing";
import { attributeAt, type Verdict, Verdicts } from "./verdicts";

/** An object that the earlier revision has made, at the address that any moves take it to. */
interface Deployed {
  readonly site: WalkedInstance;
  readonly destination: Address;
}

const STEPS: Partial<Record<Change["action"], readonly string[]>> = {
  replace: ["delete", "create"],
  ignored: ["no-op"],
  import: ["no-op"],
  move: ["no-op"],
  other: [],
};

/** The working copy against an earlier revision that is taken to be deployed, or against nothing. */
export class Comparison {
  readonly current: Edition;
  readonly earlier: Edition | undefined;
  private readonly migrations: Migrations | undefined;
  private readonly verdicts: Verdicts | undefined;
  private readonly deployed = new Map<string, Deployed>();
  private readonly deployedResources = new Set<string>();

  constructor(
    readonly context: RuleContext,
    revision: ModuleSource | undefined,
    private readonly notation: Notation,
  ) {
    const { project, module, versions } = context;
    const current = new Edition(project, module, context, notation, {
      deployedAs: (site) => this.deployedAs(site),
      keptArgument: (site, name) => this.keptArgument(site, name),
    });
    this.current = current;
    if (revision === undefined) return;

    const old = revision.moduleIn(module.folder, module.dialect);
    const past = { deployedAs: addressOf, keptArgument: () => undefined };
    const earlier = new Edition(revision, old, context, notation, past);
    const predecessorOf = (site: ResourceSite): ResourceSite | undefined =>
      this.predecessorOf(site);
    this.earlier = earlier;
    this.verdicts = new Verdicts({ earlier, current, predecessorOf }, context, notation.unknowns);
    this.migrations = new Migrations(
      new ModuleInstance(project, module),
      versions.tool !== "OpenTofu",
    );
    const destinations = this.migrations.destinations(earlier.instances.map(segmentsOf));
    earlier.instances.forEach((site, at) => {
      const destination = destinations[at] ?? segmentsOf(site);
      this.deployed.set(addressText(destination), { site, destination });
      this.deployedResources.add(keylessText(destination));
    });
  }

  changes(): Change[] {
    const imports = importsOf(this.current.root);
    const kept = this.current.instances.map((site) =>
      this.changeTo(site, imports.get(addressOf(site))),
    );
    const addresses = new Set(kept.map(({ address }) => address));
    const gone = [...this.deployed]
      .filter(([address]) => !addresses.has(address))
      .flatMap(([, deployed]) => this.removalOf(deployed) ?? []);
    return [...kept, ...gone];
  }

  private predecessorOf(site: ResourceSite): WalkedInstance | undefined {
    return this.deployed.get(addressOf(site))?.site;
  }

  private deployedAs(site: ResourceSite): string | undefined {
    const old = this.predecessorOf(site);
    return old && this.verdicts?.on(site)?.action !== "replace" ? addressOf(old) : undefined;
  }

  private keptArgument(site: ResourceSite, name: string): Value | undefined {
    const old = this.predecessorOf(site);
    const source = copiedInto(this.context.knowledge, site.resource, name) ?? name;
    return old && this.verdicts?.ignoresEditsTo(site, source) ? attributeAt(old, name) : undefined;
  }

  private changeTo(site: WalkedInstance, importId: Value | undefined): Change {
    const address = addressOf(site);
    const old = this.predecessorOf(site);
    const movedFrom = old && addressOf(old) !== address ? addressOf(old) : undefined;
    const isImported = importId !== undefined && !old;
    const verdict = old ? this.verdictOn(old, site) : this.verdictOnNew(site, isImported);
    const action = verdict.action === "no-op" && movedFrom ? "move" : verdict.action;
    const isPrevented =
      action === "replace" &&
      asBool(lifecycleValue(site.resource.block, site.owner, "prevent_destroy"));
    return {
      ...identify(segmentsOf(site), site),
      ...verdict,
      ...(isPrevented && { reason: "prevent_destroy will make the plan fail" }),
      action,
      steps: STEPS[action] ?? [action],
      movedFrom,
      importedFrom: isImported ? this.current.shower.alone(importId) : undefined,
      before: (old && this.earlier?.argumentsOf(old)) ?? null,
      after: this.current.argumentsOf(site),
    };
  }

  private verdictOn(old: WalkedInstance, site: WalkedInstance): Verdict {
    const verdict = this.verdicts?.on(site) ?? { action: "no-op" };
    if (verdict.action !== "no-op" || site.instance.key !== ANY_KEY || !this.earlier)
      return verdict;
    const { unknowns } = this.notation;
    const [was, is] = [repetitionIn(this.earlier, old), repetitionIn(this.current, site)];
    if (unknowns.print(was) === unknowns.print(is)) return verdict;
    return { action: "other", reason: "what gives its instances is edited, and is not known" };
  }

  private verdictOnNew(site: WalkedInstance, isImported: boolean): Verdict {
    if (isImported) return { action: "import" };
    const keyless = keylessText(segmentsOf(site));
    const mayBeDeployed =
      this.earlier?.mayHide(keyless) ||
      (site.unknownCount !== undefined && this.deployedResources.has(keyless));
    if (!mayBeDeployed) return { action: "create" };
    return { action: "other", reason: "its instances are not known in both revisions" };
  }

  private removalOf({ site, destination }: Deployed): Change | undefined {
    const { earlier, current, migrations } = this;
    if (!earlier || !migrations || current.mayHide(keylessText(destination))) return undefined;
    const block = migrations.resourceAt(destination)?.block;
    if (
      block &&
      site.unknownCount &&
      current.instances.some((each) => each.resource.block === block)
    )
      return undefined;
    const removal = block ? undefined : migrations.removalOf(destination);
    const action = removal ?? "delete";
    const identity = identify(destination, site);
    const isPrevented = block && asBool(lifecycleValue(block, current.root, "prevent_destroy"));
    return {
      ...identity,
      action,
      steps: [action],
      reason: isPrevented
        ? "prevent_destroy will make the plan fail"
        : whyGone(destination, block, removal),
      movedFrom: identity.address === addressOf(site) ? undefined : addressOf(site),
      before: earlier.argumentsOf(site),
      after: null,
    };
  }
}

function identify(
  address: Address,
  { unknownCount }: WalkedInstance,
): Pick<Change, "address" | "module" | "resource" | "unknownCount"> {
  return {
    address: addressText(address),
    module: addressText(address.slice(0, -1)),
    resource: keylessText(address),
    unknownCount: unknownCount && WHY_UNKNOWN[unknownCount],
  };
}

function repetitionIn(edition: Edition, { owner, resource }: ResourceSite): Shown {
  const expression = repetitionOf(resource.block)?.value;
  if (expression === undefined) return null;
  const value = evaluate(expression, owner.scope);
  return edition.shower.written({ ...resource, owner }, owner, expression, value);
}

function whyGone(address: Address, block: Block | undefined, removal: string | undefined): string {
  if (removal !== undefined) return "a removed block names it";
  if (block === undefined) return "it is no longer in the configuration";
  const key = address.at(-1)?.key;
  const reasons = [
    attributeOf(block, "count") && typeof key === "number" && "its index is out of range for count",
    attributeOf(block, "for_each") && typeof key === "string" && "its key is not in for_each",
  ];
  // In a module, it may be the module's own instance that has gone.
  const isOwnDoing = address.length === 1;
  return (isOwnDoing && reasons.find(Boolean)) || "the configuration no longer has this instance";
}

import type { BlockInstance } from "../../evaluation/block-instance";
import type { ResourceSite } from "../../evaluation/module-instance";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { fingerprint } from "../../values/fingerprint";
import type { Value } from "../../values/value";
import { changeOf, type ResourceChange } from "../changes/change";
import { unstableOf, volatileCallBehind } from "../impact/unstable";
import type { ModuleAnalysis } from "../module-analysis";
import { attributeValue } from "../objects/deployment";
import { readAddress } from "./addresses";
import { Cyclic } from "./cyclic";
import type { Snapshot } from "./snapshot";
import type { Unknowns } from "./unknowns";

export interface Snapshots {
  readonly earlier: Snapshot;
  readonly current: Snapshot;
  readonly isLaterRun: boolean | undefined;
  /** The instance at the earlier revision whose object this one takes over. */
  predecessorOf(site: ResourceSite): ResourceSite | undefined;
}

const UNCHANGED: ResourceChange = { action: "no-op", edits: [] };

/** What a plan will do with each instance. A change is worked out on demand, as it rests on those upstream. */
export class Changes {
  private readonly known = new Cyclic<BlockInstance, ResourceChange>(UNCHANGED);

  constructor(
    private readonly snapshots: Snapshots,
    private readonly context: ModuleAnalysis,
    private readonly unknowns: Unknowns,
  ) {}

  /** Undefined for a new instance. */
  of(site: ResourceSite): ResourceChange | undefined {
    const old = this.snapshots.predecessorOf(site);
    return (
      old && this.known.get(site.instance, () => this.withVolatile(this.between(old, site), site))
    );
  }

  private withVolatile(change: ResourceChange, site: ResourceSite): ResourceChange {
    const isReplaced = change.action === "replace" && change.unless === undefined;
    if (isReplaced || !this.snapshots.isLaterRun || !this.unknowns.hasVolatile) return change;
    const [forcing] = unstableOf(site, this.context).filter(
      (each) => each.value.wait && volatileCallBehind(each),
    );
    if (forcing === undefined) return change;
    const reason = `${forcing.value.wait?.awaited.text} gives another value in each run`;
    return {
      ...change,
      action: "replace",
      unless: undefined,
      reason,
      forcesReplacement: [forcing.path.slice(0, 1)],
    };
  }

  /** What the plan would be if `site` took over the object of `old`. */
  between(old: ResourceSite, site: ResourceSite): ResourceChange {
    const { snapshots, context, unknowns } = this;
    const before = snapshots.earlier.configured(old);
    const after = snapshots.current.configured(site);
    const upstream = { unknowns, isTriggered: () => this.isTriggered(site) };
    return changeOf(before, after, context, upstream);
  }

  /** Whether an argument is edited, and all its edits will be ignored. */
  ignoresEditsTo(site: ResourceSite, name: string): boolean {
    const change = this.of(site);
    if (!change?.ignored) return false;
    const edits = change.edits.filter(({ path }) => path[0] === name);
    return edits.length > 0 && edits.every(({ ignoredBy }) => ignoredBy);
  }

  private isTriggered(site: ResourceSite): boolean {
    return blocksOf(site.resource.block, "lifecycle")
      .flatMap((lifecycle) => attributeOf(lifecycle, "replace_triggered_by")?.value ?? [])
      .flatMap((list) => (list.kind === "tuple" ? list.elements : []))
      .some((trigger) => this.hasChanged(site, trigger));
  }

  private hasChanged({ owner, instance: { scope } }: ResourceSite, trigger: Expression): boolean {
    const { address: [target] = [], attribute } = readAddress(trigger, scope) ?? {};
    const resource = target && owner.module.resources.get(target.name);
    if (!target || !resource) return false;
    return (owner.instancesOf(resource) ?? [])
      .filter(({ key }) => target.key === undefined || key === target.key)
      .some((instance) => {
        const site = { owner, resource, instance };
        const [old, action] = [this.snapshots.predecessorOf(site), this.of(site)?.action];
        if (!old || (action !== "update" && action !== "replace")) return false;
        if (attribute === undefined) return true;
        const [was, is] = [old, site].map((each) => attributeAt(each, attribute));
        return was && is && fingerprint(was) !== fingerprint(is);
      });
  }
}

/** What a reference to one of the instance's attributes gives. */
export function attributeAt({ owner, ...site }: ResourceSite, name: string): Value | undefined {
  return attributeValue({ module: owner, ...site }, name);
}

import { getOrCompute } from "../../common/memo";
import type { Latest, ModuleInstance, ModuleSource } from "../../evaluation/module-instance";
import type { Project } from "../../modules/project";
import type { Unit } from "../../modules/units";
import { type Computed, computed, queryIn } from "../../query/query";
import type { Trace } from "../../query/trace";
import { type ModuleAnalysis, moduleQuery } from "../module-analysis";
import { type Home, Impact, type Loss, type Relocation } from "./impact";

/** What the edits do that belongs to one resource or call, in every instance of its module. */
export interface Consequences {
  readonly losses: readonly (Loss & { readonly impact: Impact })[];
  readonly relocations: readonly Relocation[];
}

const NONE: Consequences = { losses: [], relocations: [] };

const impacts = new WeakMap<ModuleInstance, Computed<Impact>>();
const verdicts = new WeakMap<ModuleInstance, Map<string, Computed<boolean>>>();

/** Of the scenario that an instance runs in. Undefined where there is no revision. */
export function impactOn({ root }: ModuleInstance, context: ModuleAnalysis): Impact | undefined {
  const revision = context.earlier(root)?.source;
  return revision && impactUnder(root, context.project, revision);
}

function impactUnder(root: ModuleInstance, project: Project, revision: ModuleSource): Impact {
  return queryIn(impacts, root, () => new Impact(root, project, revision));
}

export function consequencesOf(unit: Unit, context: ModuleAnalysis): Consequences {
  const { address, item } = unit;
  const isMovable = item.kind === "block" && ["resource", "module"].includes(item.type.text);
  return isMovable && address && !unit.isBroken ? consequencesAt(address, context) : NONE;
}

/** `name` is the address of a resource or a call, which may be deleted. */
export const consequencesAt = moduleQuery((name: string, context): Consequences => {
  const found = context.actualInstances.flatMap((owner) => {
    const revision = context.earlier(owner.root)?.source;
    if (!revision || !concern(owner, name, context.project, revision).result) return [];
    const impact = impactUnder(owner.root, context.project, revision);
    const isHere = ({ home }: { home: Home }): boolean =>
      home.owner === owner && home.name === name;
    return {
      losses: impact.losses.filter(isHere).map((loss) => ({ ...loss, impact })),
      relocations: impact.relocations.filter(isHere),
    };
  });
  return {
    losses: found.flatMap(({ losses }) => losses),
    relocations: found.flatMap(({ relocations }) => relocations),
  };
});

/** It reads all that is upstream, but seldom changes, and only then do the rules on its declaration run again. */
function concern(
  owner: ModuleInstance,
  name: string,
  project: Project,
  revision: ModuleSource,
): Computed<boolean> {
  const known = getOrCompute(verdicts, owner, () => new Map<string, Computed<boolean>>());
  const verdict = getOrCompute(known, name, () => {
    const fresh = computed(() => impactUnder(owner.root, project, revision).concerns(owner, name));
    const { latest } = owner;
    if (latest)
      fresh.trace.stopWhereSame(askingAgain(latest, name, project, revision, fresh.result));
    return fresh;
  });
  verdict.trace.record();
  return verdict;
}

/** It outlives the instance, and so stands where no closure can capture that. */
function askingAgain(
  latest: Latest,
  name: string,
  project: Project,
  revision: ModuleSource,
  before: boolean,
): () => Trace | undefined {
  return () => {
    const owner = latest();
    const verdict = owner && concern(owner, name, project, revision);
    return verdict?.result === before ? verdict.trace : undefined;
  };
}

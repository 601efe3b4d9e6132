import { getOrCompute } from "../../common/memo";
import type { Latest, ModuleInstance, ModuleSource } from "../../evaluation/module-instance";
import { type Field, fieldOf, isComputedOnly } from "../../knowledge/schema";
import { isOverrideFile } from "../../modules/files";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { unitOf } from "../../modules/scenario";
import type { Unit } from "../../modules/units";
import { type Computed, computed, queryIn } from "../../query/query";
import { Input, markVolatile, type Trace, untracked } from "../../query/trace";
import { nameOf } from "../../syntax/query";
import { earlierRootOf } from "../comparison/earlier-root";
import { childrenOf, declarationIn } from "../comparison/instance-walk";
import { scenariosOf } from "../environments";
import { type ModuleAnalysis, moduleQuery } from "../module-analysis";
import { type Home, Impact, type Loss, type Relocation } from "./impact";
import { type Extent, type Marks, Reach, WHOLE } from "./reach";
import { isAddition, stakeOf } from "./stakes";
import { namesIn } from "./touched";

/** What the edits do that belongs to one resource or call, in every instance of its module. */
export interface Consequences {
  /** Only those of data, of an object in use or against `prevent_destroy`. */
  readonly losses: readonly (Loss & { readonly impact: Impact; readonly doubt?: string })[];
  readonly relocations: readonly Relocation[];
}

/** The working copy and the git revision. Both outlast an edit. */
interface Sources {
  readonly project: Project;
  readonly revision: ModuleSource;
}

const NONE: Consequences = { losses: [], relocations: [] };

/** Of the scenario that an instance runs in. Undefined where there is no revision. */
export function impactOn({ root }: ModuleInstance, context: ModuleAnalysis): Impact | undefined {
  const sources = sourcesOf(root, context);
  return sources && impactUnder(root, sources);
}

/** The same, unless the edits are sure to destroy nothing there. */
export function harmfulImpactOn(
  { root }: ModuleInstance,
  context: ModuleAnalysis,
): Impact | undefined {
  const sources = sourcesOf(root, context);
  if (!sources || !mayDestroy(root, "", sources)) return undefined;
  const impact = impactUnder(root, sources);
  return impact.losses.some((loss) => stakeOf(impact, loss)) ? impact : undefined;
}

/** The module at the revision, and any other that one of its Terragrunt units ran then. */
export function earlierModulesOf(context: ModuleAnalysis): Module[] {
  const { earlierModule } = context;
  if (earlierModule === undefined) return [];
  const units = scenariosOf(context.project, context.module.folder).some(({ inputs }) =>
    unitOf(inputs),
  );
  const others = (units ? context.actualInstances : []).flatMap((owner) => {
    const sources = sourcesOf(owner.root, context);
    return sources ? earlierModuleOf(owner, sources) : [];
  });
  return [...new Set([earlierModule, ...others])];
}

const earlierRoots = new WeakMap<ModuleInstance, Computed<Module>>();

function earlierModuleOf(owner: ModuleInstance, { revision }: Sources): Module {
  if (owner.caller) return revision.moduleIn(owner.module.folder, owner.module.dialect);
  return queryIn(earlierRoots, owner, () => earlierRootOf(owner, revision).module);
}

export function consequencesOf(unit: Unit, context: ModuleAnalysis): Consequences {
  const { address, item } = unit;
  const isMovable = item.kind === "block" && ["resource", "module"].includes(item.type.text);
  const speaksForIt = !unit.isBroken && !isOverrideFile(unit.file.path);
  return isMovable && address && speaksForIt ? consequencesAt(address, context) : NONE;
}

/** `name` is the address of a resource or a call, which may be deleted. */
export const consequencesAt = moduleQuery((name: string, context): Consequences => {
  const found = context.actualInstances.flatMap((owner) => {
    const sources = sourcesOf(owner.root, context);
    if (!sources || !isConcerned(owner, name, sources)) return [];
    const impact = impactUnder(owner.root, sources);
    const isHere = ({ home }: { home: Home }): boolean =>
      home.owner === owner && home.name === name;
    return {
      losses: impact.guardedLosses.filter(isHere).flatMap((loss) => {
        const stake = stakeOf(impact, loss);
        return stake ? { ...loss, ...stake, impact } : [];
      }),
      relocations: impact.relocations.filter(isHere),
    };
  });
  const relocations = found.flatMap((each) => each.relocations);
  return {
    losses: found.flatMap(({ losses }) => losses),
    relocations: relocations.every(({ impact }) => isAddition(impact)) ? [] : relocations,
  };
});

const sourcesOf = moduleQuery((root: ModuleInstance, context): Sources | undefined => {
  const revision = context.earlier(root)?.source;
  return revision && { project: context.project, revision };
});

const impacts = new WeakMap<ModuleInstance, Computed<Impact>>();

function impactUnder(root: ModuleInstance, sources: Sources): Impact {
  const { project, revision } = sources;
  return queryIn(
    impacts,
    root,
    () =>
      new Impact(
        root,
        project,
        revision,
        (...subject) => reachedFieldsOf(sources, ...subject) !== undefined,
      ),
  );
}

const isConcerned = verdict((owner, name, sources) => {
  const { root } = owner;
  return mayDestroy(root, "", sources) && impactUnder(root, sources).concerns(owner, name);
});

/** Whether a block or, with no name, any in the module may be the first to lose an object. An edit that is sure to be an update costs no evaluation. */
const mayDestroy: Verdict = verdict((owner, name, sources) => {
  const earlier = earlierModuleOf(owner, sources);
  if (name === "")
    return namesIn(earlier).some(
      (each) => reachedFieldsOf(sources, owner, each, "direct") && mayDestroy(owner, each, sources),
    );
  const [old, now] = [earlier, owner.module].map((module) => declarationIn(module, name));
  if (!old || !now) return true;
  if ("folder" in now) {
    const { trail } = impactUnder(owner.root, sources);
    const edits = now.folder === undefined ? trail.ofBlock(owner, name) : trail.ofCall(owner, name);
    return (
      edits.length > 0 || childrenOf(owner, now).some((child) => mayDestroy(child, "", sources))
    );
  }
  const { project } = sources;
  const schema = project.schemaOf(project.module(owner.root.module.folder), now)?.fields;
  const reached = reachedFieldsOf(sources, owner, name, "direct") ?? new Set();
  const isWhole = reached.has(WHOLE);
  const fields = isWhole ? new Set([...now.block.items, ...old.block.items].map(nameOf)) : reached;
  const risky = [...fields].filter((field) => !isUpdatedInPlace(fieldOf(schema, field)));
  if (risky.length === 0 && !isWhole) return false;
  const { trail } = impactUnder(owner.root, sources);
  return trail.ofBlock(owner, name, risky).length + trail.around(owner, now).length > 0;
});

function isUpdatedInPlace(field: Field | undefined): boolean {
  if (field === undefined || (field.forceNew !== false && !isComputedOnly(field))) return false;
  return Object.values(field.fields ?? {}).every(isUpdatedInPlace);
}

type Verdict = (owner: ModuleInstance, name: string, sources: Sources) => boolean;

/** A query that reads much and seldom changes. After an edit it is asked again, and its readers run only if it has. */
function verdict(decide: Verdict): Verdict {
  const all = new WeakMap<ModuleInstance, Map<string, Computed<boolean>>>();
  const ask: Ask = (owner, name, sources) => {
    const known = getOrCompute(all, owner, () => new Map<string, Computed<boolean>>());
    return getOrCompute(known, name, () => {
      const fresh = computed(() => decide(owner, name, sources));
      const { latest } = owner;
      if (latest) fresh.trace.stopWhereSame(askingAgain(ask, latest, name, sources, fresh.result));
      return fresh;
    });
  };
  return (owner, name, sources) => {
    const { trace, result } = ask(owner, name, sources);
    trace.record();
    return result;
  };
}

type Ask = (...subject: Parameters<Verdict>) => Computed<boolean>;

interface Reached {
  readonly marks: Marks | undefined;
  readonly input: Input<string | undefined>;
}

const reaches = new WeakMap<ModuleInstance, { reach: Reach; parts: Map<string, Reached> }>();

/** The reach rests on every file, so a query depends only on what it comes to in one module. */
function reachedIn(
  root: ModuleInstance,
  folder: string,
  extent: Extent,
  sources: Sources,
): Reached {
  const { reach, parts } = getOrCompute(reaches, root, () => ({
    reach: untracked(() => new Reach(root, earlierRootOf(root, sources.revision))),
    parts: new Map<string, Reached>(),
  }));
  return getOrCompute(parts, `${extent} ${folder}`, () => {
    const marks = untracked(() => reach.marksIn(folder, extent));
    const summary =
      marks &&
      [...marks]
        .map(([address, fields]) => [address, ...fields].join(" "))
        .sort()
        .join();
    return { marks, input: new Input(summary, summarising(root.latest, folder, extent, sources)) };
  });
}

/** Those of a declaration that edits reach, where `WHOLE` stands for all. Undefined if they do not reach it. */
function reachedFieldsOf(
  sources: Sources,
  owner: ModuleInstance,
  address: string,
  extent: Extent,
): ReadonlySet<string> | undefined {
  const { root, caller, module } = owner;
  const { marks, input } = reachedIn(root, module.folder, extent, sources);
  if (root.latest) input.record();
  else if (sources.project.isRecorded) markVolatile();
  if (marks) return marks.get(WHOLE) ?? marks.get(address);
  // What a downloaded module holds can change only with its call.
  return (
    caller &&
    reachedFieldsOf(sources, caller.parent, `module.${caller.name}`, extent) &&
    new Set([WHOLE])
  );
}

// These outlive the instance, and so stand where no closure can capture it.

function askingAgain(
  ask: Ask,
  latest: Latest,
  name: string,
  sources: Sources,
  before: boolean,
): () => Trace | undefined {
  return () => {
    const owner = latest();
    const fresh = owner && ask(owner, name, sources);
    return fresh?.result === before ? fresh.trace : undefined;
  };
}

function summarising(
  latest: Latest | undefined,
  folder: string,
  extent: Extent,
  sources: Sources,
): () => string | undefined {
  return () => {
    const root = latest?.();
    return root && reachedIn(root, folder, extent, sources).input.answer;
  };
}

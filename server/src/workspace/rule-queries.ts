/** Runs the rules' callbacks on one module, each as a query whose result is kept while what it read holds. */
import { type ModuleAnalysis, moduleQuery } from "../analysis/module-analysis";
import { actualDeployments } from "../analysis/objects/deployment";
import { groupBy } from "../common/collections";
import { getOrCompute, memoised } from "../common/memo";
import { noticingSamples } from "../evaluation/sampling";
import { resourcesOfType, typesIn } from "../modules/resources";
import { type Unit, unitByKey, unitsIn } from "../modules/units";
import type { QueryCache } from "../query/query";
import { markVolatile, untracked } from "../query/trace";
import type { GroupCheck, Report, Rule } from "../rules/rule";
import { nameOf } from "../syntax/query";
import { inEnvironments } from "./attribution";
import { anchorTo, type KeptReport, keptReport, restored } from "./kept-reports";

/** A declaration, or the name of a resource type. */
type Subject = Unit | string;

export interface RuleReport {
  readonly rule: Rule;
  readonly report: Report;
}

/** What one query found. It holds no syntax tree. */
interface Findings {
  readonly reports: readonly { readonly rule: Rule; readonly kept: KeptReport }[];
  /** The groups in which its subject has items. */
  readonly groups: readonly { readonly rule: Rule; readonly key: string }[];
  readonly sampled: readonly string[];
  /** The key of the declaration that is said to be sampled. */
  readonly sampledIn?: string;
}

export interface Watcher {
  onCrash(rule: Rule, error: unknown): void;
  onSample(unit: Unit, reason: string): void;
}

const NONE: readonly never[] = [];
const NO_ITEMS: ReadonlyMap<string, readonly unknown[]> = new Map();
const NOTHING: Findings = { reports: NONE, groups: NONE, sampled: NONE };

export class RuleQueries {
  private readonly found: RuleReport[] = [];
  private readonly groups = new Map<Rule, Map<string, Subject[]>>();

  constructor(
    private readonly rules: readonly Rule[],
    private readonly context: ModuleAnalysis,
    private readonly cache: QueryCache,
    private readonly watcher: Watcher,
  ) {}

  /** `isWanted` leaves declarations out, as the preview does with those that have no instance. */
  run(isWanted?: (unit: Unit) => boolean): RuleReport[] {
    const { context, rules } = this;
    const units = isWanted ? unitsIn(context.module).filter(isWanted) : unitsIn(context.module);
    const byBlockType = new Map<string, Rule[]>();
    const rulesOn = (type: string): Rule[] => rules.filter((rule) => looksAt(rule, type));
    const onTypes = rules.filter(({ onGroup = {} }) => "inType" in onGroup);
    for (const unit of units) {
      const concerned = getOrCompute(byBlockType, nameOf(unit.owner), rulesOn);
      this.ask(unit.key, [unit], concerned, (rule, each) => reportsOn(unit, rule, each), unit);
    }
    for (const type of this.typesAmong(isWanted && units))
      this.ask(`type ${type}`, [type], onTypes, () => NONE, type);
    for (const [rule, groups] of this.groups) {
      for (const [key, subjects] of groups) {
        const name = JSON.stringify([rule.id, key, ...subjects.map(keyOf)]);
        this.ask(name, subjects, [rule], (_, each) =>
          reportsOnGroup(each === context ? key : undefined, subjects, rule, each),
        );
      }
    }
    return this.found;
  }

  private typesAmong(units: readonly Unit[] | undefined): string[] {
    const { context } = this;
    const types = this.cache.get("types", () => {
      const called = actualDeployments(context).flatMap((deployment) => deployment.types);
      return [...new Set([...typesIn(context.module), ...called])];
    });
    if (units === undefined || units.some((unit) => context.callOf(unit))) return types;
    return types.filter((type) => units.some((unit) => context.resourceOf(unit)?.type === type));
  }

  private ask(
    name: string,
    subjects: readonly Subject[],
    rules: readonly Rule[],
    reportsIn: (rule: Rule, context: ModuleAnalysis) => Iterable<Report>,
    member?: Subject,
  ): void {
    const { context } = this;
    const reportsOf = (rule: Rule): Iterable<Report> =>
      inEnvironments(context, (each) => reportsIn(rule, each));
    // The reports of a query that runs now need no restoring.
    const live: Report[] = [];
    const findings = this.cache.get(name, () =>
      this.find(subjects, rules, reportsOf, member, live),
    );
    if (findings === NOTHING) return;
    const { reports, groups, sampled, sampledIn } = findings;
    for (const [index, { rule, kept }] of reports.entries()) {
      const report = live[index] ?? restored(kept, context, () => reportsOf(rule));
      this.found.push({ rule, report });
    }
    for (const { rule, key } of groups) {
      const byKey = getOrCompute(this.groups, rule, () => new Map<string, Subject[]>());
      getOrCompute(byKey, key, () => []).push(member ?? "");
    }
    const unit = sampledIn === undefined ? undefined : unitByKey(context.module, sampledIn);
    for (const reason of sampled) if (unit) this.watcher.onSample(unit, reason);
  }

  private find(
    subjects: readonly Subject[],
    rules: readonly Rule[],
    reportsOf: (rule: Rule) => Iterable<Report>,
    member: Subject | undefined,
    live: Report[],
  ): Findings {
    const { context } = this;
    // The context was made outside any query.
    context.project.versions(context.module.folder);
    for (const subject of subjects) if (typeof subject !== "string") anchorTo(subject, context);
    const reports: Findings["reports"][number][] = [];
    const groups: Findings["groups"][number][] = [];
    const run = (rule: Rule): void => {
      // On its members, a rule that only has groups says nothing yet.
      const isSilent = member !== undefined && !("onDeclaration" in rule || "onResource" in rule);
      for (const report of isSilent ? NONE : reportsOf(rule)) {
        reports.push({ rule, kept: keptReport(report, context) });
        live.push(report);
      }
      if (rule.onGroup === undefined || member === undefined) return;
      const items = itemsOf(rule.onGroup)(member, context);
      if (items.size > 0) for (const key of items.keys()) groups.push({ rule, key });
    };
    const { sampled } = noticingSamples(() => {
      for (const rule of rules) this.guarded(rule, run);
    });
    const isEmpty = reports.length + groups.length + sampled.length === 0;
    if (isEmpty) return NOTHING;
    const sampledIn = sampled.length > 0 ? this.keyOfUnitFor(subjects[0]) : undefined;
    return { reports, groups, sampled, sampledIn };
  }

  /** A crash costs one rule on one subject. */
  private guarded(rule: Rule, run: (rule: Rule) => void): void {
    try {
      run(rule);
    } catch (error) {
      markVolatile();
      this.watcher.onCrash(rule, error);
    }
  }

  /** For a type, its first resource here, or else the first call. */
  private keyOfUnitFor(subject: Subject | undefined): string | undefined {
    if (typeof subject !== "string") return subject?.key;
    const { module } = this.context;
    const [resource] = resourcesOfType(module, subject);
    const declaration = resource ?? module.calls.values()[0];
    const block = declaration?.earlierForms?.[0] ?? declaration?.block;
    return untracked(() => unitsIn(module)).find(({ item }) => item === block)?.key;
  }
}

function looksAt({ within, onGroup, ...rule }: Rule, blockType: string): boolean {
  if (blockType === "resource" && "onResource" in rule) return true;
  if (blockType === "data" && rule.judgesDataSources) return true;
  const takesDeclarations = "onDeclaration" in rule || "inDeclaration" in (onGroup ?? {});
  return takesDeclarations && (within?.includes(blockType) ?? true);
}

function keyOf(subject: Subject): string {
  return typeof subject === "string" ? subject : subject.key;
}

function reportsOn(unit: Unit, rule: Rule, context: ModuleAnalysis): Iterable<Report> {
  const own = rule.onDeclaration?.(unit, context) ?? NONE;
  const written = rule.onResource && context.resourceOf(unit);
  const isJudged = written && (!written.isData || rule.judgesDataSources);
  const resource = isJudged ? context.withSchema(written) : undefined;
  const onResource = resource && rule.onResource?.(resource, context);
  if (!onResource) return own;
  return own === NONE ? onResource : [...own, ...onResource];
}

/** With no key, on every group of these subjects: in one environment alone, a group may have another key. */
function reportsOnGroup(
  key: string | undefined,
  subjects: readonly Subject[],
  { onGroup }: Rule,
  context: ModuleAnalysis,
): Report[] {
  if (onGroup === undefined) return [];
  const items = subjects.map((subject) => itemsOf(onGroup)(subject, context));
  const keys = key === undefined ? new Set(items.flatMap((byKey) => [...byKey.keys()])) : [key];
  return [...keys].flatMap((each) => {
    const [first, ...others] = items.flatMap((byKey) => byKey.get(each) ?? []);
    return [...onGroup.check([first, ...others], context)];
  });
}

/** A subject's items by their keys. */
const itemsOf = memoised((check: GroupCheck<unknown>) =>
  moduleQuery(
    (subject: Subject, context) => {
      const items =
        typeof subject === "string"
          ? check.inType?.(subject, context)
          : check.inDeclaration?.(subject, context);
      return items?.length ? groupBy(items, (item) => check.keyOf(item, context)) : NO_ITEMS;
    },
    (items) => items.size > 0,
  ),
);

import { kept } from "../common/memo";
import type { Module } from "../modules/module";
import { unitAt } from "../modules/units";
import type { Versions } from "../modules/versions";
import type { RuleContext } from "../rules/context";
import { Focus } from "../rules/focus";
import { limitReached } from "../rules/meta/limit-reached";
import { familyOf, type Place, type Report, type Rule } from "../rules/rule";
import type { RunRecord } from "../rules/run-record";
import { reachOfEdits } from "./edit-reach";

/** What a check leaves for the next one of the same module. It holds no value and no finding. */
export interface Recollection {
  readonly module: Module;
  readonly versions: Versions;
  /** For each rule that ran to its end, the addresses at which each of its reports stood. */
  readonly outlines: ReadonlyMap<Rule, Outline>;
  /** By family, since its rules share their searches: where they were silent because of other resources. */
  readonly watched: ReadonlyMap<string, ReadonlySet<string>>;
}

type Outline = readonly (readonly (string | undefined)[])[];

/**
 * Runs rules on a module. After an edit, a rule looks only at what the edit reached and at where it
 * reported before. If it then reports anywhere else, or less, it looks at the whole module again, since
 * one report may speak for many places. So every report is fresh, and only silence is carried over.
 */
export class Recheck {
  private readonly outlines = new Map<Rule, Outline>();
  private readonly watched = new Map<string, Set<string>>();
  private watchesAll = false;
  private readonly reach: ReadonlySet<string> | undefined;
  private readonly reached: RuleContext;

  constructor(
    readonly context: RuleContext,
    private readonly earlier?: Recollection,
  ) {
    this.reach = earlier && reachSince(earlier, context);
    this.reached = this.reach ? context.focusedOn(new Focus(this.reach)) : context;
  }

  reportsOf(rule: Rule, record: RunRecord): Report[] {
    const family = familyOf(rule.id);
    const expected = this.earlier?.outlines.get(rule);
    const focused = expected && this.focusedOn([...expected.flat(), ...this.dueFor(family)]);
    let reports = [...rule.check(focused ?? this.context, record)];
    if (focused && JSON.stringify(this.outlineOf(reports)) !== JSON.stringify(expected))
      reports = [...rule.check(this.context, record)];
    this.outlines.set(rule, this.outlineOf(reports));
    this.watch(family, this.context.takeWatched());
    return reports;
  }

  get recollection(): Recollection | undefined {
    const { earlier, outlines, watched } = this;
    const { module, versions } = this.context;
    // Where a limit is reached, what is known depends on how much was asked before.
    if (this.watchesAll || outlines.get(limitReached)?.length) return undefined;
    // Half-typed code silences rules, so the last sound version stays the one to compare with.
    if (earlier && this.reach && hasLostFiles(earlier.module, module)) return earlier;
    return { module, versions, outlines, watched };
  }

  private watch(family: string, addresses: readonly (string | undefined)[]): void {
    for (const address of addresses) {
      if (address === undefined) this.watchesAll = true;
      else kept(this.watched, family, () => new Set()).add(address);
    }
  }

  /** What is watched needs a look once the edit reaches any resource. Until then it stays watched. */
  private dueFor(family: string): string[] {
    const addresses = [...(this.earlier?.watched.get(family) ?? [])];
    if (this.reached.focus.includesResources) return addresses;
    this.watch(family, addresses);
    return [];
  }

  private focusedOn(further: readonly (string | undefined)[]): RuleContext | undefined {
    const { context, reach } = this;
    if (reach === undefined) return undefined;
    const addresses = further.filter((address) => address !== undefined);
    if (addresses.every((address) => reach.has(address))) return this.reached;
    return context.focusedOn(new Focus(new Set([...reach, ...addresses])));
  }

  private outlineOf(reports: readonly Report[]): Outline {
    const { dialect } = this.context.module;
    const addressOf = ({ file, span }: Place): string | undefined =>
      unitAt(file, dialect, span.start)?.address;
    return reports.map((report) => [report, ...(report.related ?? [])].map(addressOf));
  }
}

function reachSince(earlier: Recollection, context: RuleContext): Set<string> | undefined {
  const { project, module, versions } = context;
  const isComparable =
    versions.agreeWith(earlier.versions) && !hasLostFiles(module, earlier.module);
  return isComparable ? reachOfEdits(project, earlier.module, module) : undefined;
}

/** Whether a file that parses in one version does not in the other. */
function hasLostFiles(one: Module, other: Module): boolean {
  return one.files.some(
    (file, index) =>
      file.isReadable(one.dialect) && other.files[index]?.isReadable(other.dialect) !== true,
  );
}

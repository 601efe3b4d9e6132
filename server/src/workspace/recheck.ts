import type { Module } from "../modules/module";
import { unitAt } from "../modules/units";
import type { Versions } from "../modules/versions";
import type { RuleContext } from "../rules/context";
import { Focus } from "../rules/focus";
import { limitReached } from "../rules/meta/limit-reached";
import type { Place, Report, Rule } from "../rules/rule";
import type { RunRecord } from "../rules/run-record";
import { reachOfEdits } from "./edit-reach";

/** What a check leaves for the next one of the same module. It holds no value and no finding. */
export interface Recollection {
  readonly module: Module;
  readonly versions: Versions;
  /** For each rule that ran to its end, the addresses at which each of its reports stood. */
  readonly outlines: ReadonlyMap<Rule, Outline>;
  readonly watched: ReadonlySet<string>;
}

type Outline = readonly (readonly (string | undefined)[])[];

/**
 * Runs rules on a module. After an edit, a rule looks only at what the edit reached and at where it
 * reported before. If it then reports anywhere else, or less, it looks at the whole module again, since
 * one report may speak for many places. So every report is fresh, and only silence is carried over.
 */
export class Recheck {
  private readonly outlines = new Map<Rule, Outline>();
  private readonly reach: ReadonlySet<string> | undefined;
  private readonly reached: RuleContext;

  constructor(
    readonly context: RuleContext,
    private readonly earlier?: Recollection,
  ) {
    const reach = earlier && reachSince(earlier, context);
    this.reach = reach && new Set([...reach, ...earlier.watched]);
    this.reached = this.reach ? context.focusedOn(new Focus(this.reach)) : context;
  }

  reportsOf(rule: Rule, record: RunRecord): Report[] {
    const expected = this.earlier?.outlines.get(rule);
    const focused = expected && this.focusedOn(expected);
    let reports = [...rule.check(focused ?? this.context, record)];
    if (focused && JSON.stringify(this.outlineOf(reports)) !== JSON.stringify(expected))
      reports = [...rule.check(this.context, record)];
    this.outlines.set(rule, this.outlineOf(reports));
    return reports;
  }

  get recollection(): Recollection | undefined {
    const { earlier, outlines } = this;
    const { module, versions, watched } = this.context;
    // Where a limit is reached, what is known depends on how much was asked before.
    if (outlines.get(limitReached)?.length) return undefined;
    // Half-typed code silences rules, so the last sound version stays the one to compare with.
    if (earlier && this.reach && hasLostFiles(earlier.module, module)) return earlier;
    return watched && { module, versions, outlines, watched };
  }

  private focusedOn(expected: Outline): RuleContext | undefined {
    if (this.reach === undefined) return undefined;
    const addresses = expected.flat().filter((address) => address !== undefined);
    if (addresses.length === 0) return this.reached;
    return this.context.focusedOn(new Focus(new Set([...this.reach, ...addresses])));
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

/** Reports that an edit has not reached, and that only move with their declaration. */
import { groupBy } from "../common/groups";
import { memoised } from "../common/memo";
import type { Module } from "../modules/module";
import { type Unit, unitAt, unitsIn } from "../modules/units";
import type { RuleContext } from "../rules/context";
import { Focus } from "../rules/focus";
import type { Place, Report, Rule } from "../rules/rule";
import type { RunRecord } from "../rules/run-record";
import type { Span } from "../syntax/tree";

/** A report, whose places are counted from the start of its declaration. */
export interface LooseReport {
  readonly address: string;
  readonly content: Omit<Report, keyof Place | "related" | "fixes">;
  readonly span: Span;
  readonly related: readonly Omit<Related, "file">[] | undefined;
  readonly hasFixes: boolean;
}

type Related = NonNullable<Report["related"]>[number];

const unitsByAddress = memoised((module: Module) =>
  groupBy(unitsIn(module), ({ address }) => address),
);

/** Undefined where it has a place outside one declaration. */
export function loosened(report: Report, module: Module): LooseReport | undefined {
  const { file, span, related, fixes, ...content } = report;
  const unitOf = (place: Place): Unit | undefined =>
    unitAt(place.file, module.dialect, place.span.start);
  const unit = unitOf({ file, span });
  const address = unit?.address;
  if (!unit || address === undefined || unitsByAddress(module).get(address)?.length !== 1)
    return undefined;
  if (related?.some((other) => unitOf(other) !== unit)) return undefined;
  const by = -unit.item.start;
  return {
    address,
    content,
    span: shifted(span, by),
    related: related?.map((other) => ({ message: other.message, span: shifted(other.span, by) })),
    hasFixes: fixes !== undefined,
  };
}

/** Its fixes would be those of an earlier text, so the rule looks again when they are asked for. */
export function placed(
  loose: LooseReport,
  rule: Rule,
  context: RuleContext,
  record: RunRecord,
): Report | undefined {
  const { address, content, related, hasFixes } = loose;
  const [unit] = unitsByAddress(context.module).get(address) ?? [];
  if (unit === undefined) return undefined;
  const { file, item } = unit;
  const span = shifted(loose.span, item.start);
  const afresh = (): Report | undefined =>
    [...rule.check(context.focusedOn(new Focus(new Set([address]))), record)].find(
      (report) => report.span.start === span.start && report.message === content.message,
    );
  return {
    ...content,
    file,
    span,
    related: related?.map((other) => ({ ...other, file, span: shifted(other.span, item.start) })),
    fixes: hasFixes ? () => afresh()?.fixes?.() ?? [] : undefined,
  };
}

function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

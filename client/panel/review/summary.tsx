import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Review } from "../../../server/src/plan/review";
import {
  ACTION_TEXTS,
  ACTIONS,
  countActions,
  isFailedPlan,
  type ShownAction,
  summaryText,
} from "../../../server/src/plan/summary";
import { hasFailed } from "../model/outline";
import type { Filter } from "../model/view-state";
import { counted, numeral } from "../model/wording";
import { actionClass, ActionSymbol } from "../widgets/action";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icon";
import { SeverityIcon, worstOf } from "../widgets/severity";

interface SummaryProps {
  readonly review: Review;
  readonly filter: Filter;
  readonly onFilter: (changes: Partial<Filter>) => void;
  /** Takes the key of a section. */
  readonly onGoTo: (key: string) => void;
}

/** Each count is also the filter for what it counts. */
export function Summary({ review, filter, onFilter, onGoTo }: SummaryProps): VNode {
  const { actions, onlyFindings } = filter;
  const counts = useMemo(() => countActions(review.changes), [review]);
  const countOf = (action: ShownAction): number =>
    counts.find((count) => count.action === action)?.count ?? 0;
  // A filter that is on stays in view when its count falls to nothing, so that it can be taken off.
  const offered = ACTIONS.filter((action) => countOf(action) > 0 || actions.includes(action));
  const findings = review.findings.length;

  const isQuiet = counts.every(({ action }) => action === "no-op");
  // The notice above says that it failed, and no change listed is not "No changes" then.
  const hasVerdict = isQuiet && !isFailedPlan(review.origin);
  const isAllWell = findings + review.notes.length === 0 && !review.checks.some(hasFailed);

  function toggle(action: ShownAction): void {
    const others = actions.filter((other) => other !== action);
    onFilter({ actions: actions.includes(action) ? others : [...others, action] });
  }

  return (
    <div class="summary" role="group" aria-label="Summary and filters">
      {hasVerdict && (
        <span class="verdict">
          {isAllWell && <Icon name="check" />}
          {summaryText(review)}
        </span>
      )}
      {(findings > 0 || onlyFindings) && (
        <Button
          look="count"
          title="Show only what has a finding"
          isPressed={onlyFindings}
          onPress={() => onFilter({ onlyFindings: !onlyFindings })}
        >
          <SeverityIcon severity={worstOf(review.findings) ?? "info"} />
          <strong>{numeral(findings)}</strong> {findings === 1 ? "finding" : "findings"}
        </Button>
      )}
      {offered.map((action) => (
        <span key={action} class={actionClass(action)}>
          <Button
            look="count"
            title={`Show only what ${ACTION_TEXTS[action].outcome}`}
            isPressed={actions.includes(action)}
            onPress={() => toggle(action)}
          >
            <ActionSymbol symbol={ACTION_TEXTS[action].symbol} />
            <strong>{numeral(countOf(action))}</strong> {ACTION_TEXTS[action].label}
          </Button>
        </span>
      ))}
      {!hasVerdict && (
        <span class="asides">
          {asidesOf(review).map(({ section, text }) => (
            <Button look="link" onPress={() => onGoTo(section)}>
              {text}
            </Button>
          ))}
        </span>
      )}
    </div>
  );
}

/** What is listed below the changes, where it would go unseen. */
function asidesOf({ outputs, checks, drift }: Review): { section: string; text: string }[] {
  const changed = outputs.filter(({ action }) => action !== "no-op");
  const failed = checks.filter(hasFailed).length;
  const ofChecks = failed > 0 ? counted(failed, "failed check") : counted(checks.length, "check");
  return [
    { section: "outputs", count: changed.length, text: counted(changed.length, "output") },
    { section: "checks", count: checks.length, text: ofChecks },
    { section: "drift", count: drift.length, text: `${numeral(drift.length)} drifted` },
  ].filter(({ count }) => count > 0);
}

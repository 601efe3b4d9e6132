import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Action, Review } from "../../../server/src/plan/review";
import { ACTION_TEXTS, ACTIONS, countActions, summaryText } from "../../../server/src/plan/summary";
import type { Filter } from "../model/view-state";
import { numeral } from "../model/wording";
import { actionClass, ActionSymbol } from "../widgets/action";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icon";
import { SeverityIcon, worstOf } from "../widgets/severity";

interface SummaryProps {
  readonly review: Review;
  readonly filter: Filter;
  readonly onFilter: (changes: Partial<Filter>) => void;
}

/** Each count is also the filter for what it counts. */
export function Summary({ review, filter, onFilter }: SummaryProps): VNode {
  const { actions, onlyFindings } = filter;
  const counts = useMemo(() => countActions(review.changes), [review]);
  const countOf = (action: Action): number =>
    counts.find((count) => count.action === action)?.count ?? 0;
  // A filter that is on stays in view when its count falls to nothing, so that it can be taken off.
  const offered = ACTIONS.filter((action) => countOf(action) > 0 || actions.includes(action));
  const findings = review.findings.length;

  function toggle(action: Action): void {
    const others = actions.filter((other) => other !== action);
    onFilter({ actions: actions.includes(action) ? others : [...others, action] });
  }

  return (
    <div class="summary" role="group" aria-label="Summary and filters">
      {counts.every(({ action }) => action === "no-op") && (
        <span class="verdict">
          {findings === 0 && <Icon name="check" />}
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
    </div>
  );
}

import type { VNode } from "preact";
import type { ShownAction } from "../../../server/src/plan/summary";

/** It takes its colour from the nearest element with `actionClass`, and its word stands beside it. */
export function ActionSymbol({ symbol }: { symbol: string }): VNode {
  return (
    <span class="action-symbol" aria-hidden="true">
      {symbol}
    </span>
  );
}

export function actionClass(action: ShownAction): string {
  return `action-${action}`;
}

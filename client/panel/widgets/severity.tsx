import type { VNode } from "preact";
import type { Severity } from "../../../server/src/rules/rule";
import { Icon } from "./icon";

/** The worst first. */
const ICONS: Readonly<Record<Severity, string>> = {
  error: "error",
  warning: "warning",
  info: "info",
  hint: "comment",
};

export function SeverityIcon({ severity }: { severity: Severity }): VNode {
  return (
    <span class={`severity-icon severity-${severity}`} role="img" aria-label={severity}>
      <Icon name={ICONS[severity]} />
    </span>
  );
}

export function worstOf(findings: readonly { severity: Severity }[]): Severity | undefined {
  const severities = Object.keys(ICONS) as Severity[];
  return severities.find((one) => findings.some(({ severity }) => severity === one));
}

import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon";

interface EmptyStateProps {
  readonly icon: string;
  readonly heading: string;
  readonly children?: ComponentChildren;
}

export function EmptyState({ icon, heading, children }: EmptyStateProps): VNode {
  return (
    <div class="empty-state">
      <Icon name={icon} />
      <h2>{heading}</h2>
      {children}
    </div>
  );
}

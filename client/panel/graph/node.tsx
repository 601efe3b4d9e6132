import type { VNode } from "preact";
import type { Dependency } from "../../../server/src/plan/review";
import { visible } from "../../../server/src/plan/shown-text";
import { actionText, countActions, shownAction } from "../../../server/src/plan/summary";
import type { PlacedNode, Size } from "../model/graph-layout";
import { actionClass, ActionSymbol } from "../widgets/action";
import { SeverityIcon, worstOf } from "../widgets/severity";
import { Text } from "../widgets/text";

interface NodeViewProps {
  readonly node: PlacedNode;
  readonly size: Size;
  readonly edges: readonly Dependency[];
  readonly isTabStop: boolean;
  readonly onFocus: () => void;
  readonly onLit: (isLit: boolean) => void;
  readonly onPress: () => void;
}

const TYPE_AND_NAME = /^(.+)\.([^.]+)$/;

export function NodeView({
  node,
  size,
  edges,
  isTabStop,
  onFocus,
  onLit,
  onPress,
}: NodeViewProps): VNode {
  const { resource, module, local, changes, findings, isContext, x, y } = node;
  const [worst] = changes;
  const { symbol, label } = actionText(worst);
  const counts = countActions(changes).map(({ text }) => text);
  const doing = changes.length === 1 ? label : counts.join(", ");
  const severity = worstOf(findings);
  const [, type = "", name = local] = TYPE_AND_NAME.exec(local) ?? [];
  const needs = edges.filter((edge) => edge.resource === resource).map((edge) => edge.needs);
  const neededBy = edges.filter((edge) => edge.needs === resource).map((edge) => edge.resource);
  const description = [
    `${resource}: ${doing}${severity ? `, ${severity}` : ""}`,
    ...(needs.length > 0 ? [`Needs ${needs.join(", ")}`] : []),
    ...(neededBy.length > 0 ? [`Needed by ${neededBy.join(", ")}`] : []),
  ].map(visible);
  return (
    <button
      type="button"
      class={`node ${actionClass(shownAction(worst))}${isContext ? " context" : ""}`}
      style={{
        left: `${x}px`,
        top: `${y}px`,
        width: `${size.width}px`,
        height: `${size.height}px`,
      }}
      title={description.join("\n")}
      aria-label={description.join(". ")}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onPress}
      onFocus={() => {
        onFocus();
        onLit(true);
      }}
      onBlur={() => onLit(false)}
      onPointerEnter={() => onLit(true)}
      onPointerLeave={() => onLit(false)}
    >
      <ActionSymbol symbol={symbol} />
      <span class="node-text">
        {module && (
          <span class="node-module">
            <Text>{module}</Text>
          </span>
        )}
        <span class="node-type truncated">
          <Text>{type}</Text>
        </span>
        <strong class="truncated">
          <Text>{name}</Text>
        </strong>
        <span class="node-type truncated">
          <span class="action-word">
            <Text>{doing}</Text>
          </span>
        </span>
      </span>
      {severity && <SeverityIcon severity={severity} />}
    </button>
  );
}

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Change } from "../../../server/src/plan/review";
import { visible } from "../../../server/src/plan/shown-text";
import { actionText, byDanger, shownAction } from "../../../server/src/plan/summary";
import { disagreement } from "../model/disagreement";
import { changeKey, type SharedEntry } from "../model/outline";
import type { Row } from "../model/rows";
import { counted, nameLines } from "../model/wording";
import { actionClass, ActionSymbol } from "../widgets/action";
import { Address } from "../widgets/address";
import { Icon } from "../widgets/icon";
import { worstOf } from "../widgets/severity";
import { Text } from "../widgets/text";
import { FindingItem } from "./finding";
import { Item, List } from "./item";

const MOST_DRAWN = 5;

/** Instances on the left, each with a line onto the one remote object on the right. */
export function SharedObjectRow({ row, entry }: { row: Row; entry: SharedEntry }): VNode {
  const { object, members, findings } = entry;
  const { noun = "remote object" } = object;
  const drawn = membersToDraw(members);
  const written = disagreement(drawn);
  const rest = object.addresses.length - drawn.length;
  const instances = counted(object.addresses.length, "instance");
  const isDestroyed = members.some(({ action }) => action === "delete");
  return (
    <div class={`shared severity-${worstOf(findings) ?? "warning"}`} role="none">
      <div class="drawing" role="none">
        <Item
          class="target"
          at={row}
          label={visible(`${instances} share one ${noun}: ${object.name}`)}
        >
          <span class="target-title">
            <Icon name={isDestroyed ? "trash" : "cloud"} />
            <Text>{`One ${noun}`}</Text>
          </span>
          <span class="target-name">
            {nameLines(object).map((line) => (
              <Text breaksAt={/(?<=\/)/}>{line}</Text>
            ))}
          </span>
          <span class="target-fate">
            {isDestroyed ? "Destroying one destroys it for all" : `Written by ${instances}`}
          </span>
        </Item>
        <Wires lines={drawn.length + Math.min(rest, 1)} />
        <div class="writers" role="none">
          {drawn.map((change, index) => (
            <Writer level={row.level + 1} change={change} written={written[index]} />
          ))}
          {rest > 0 && (
            <Item class="writer rest" at={row.level + 1}>
              and {counted(rest, "more instance")}
            </Item>
          )}
        </div>
      </div>
      {findings.map((finding) => (
        <FindingItem at={row.level + 1} finding={finding} />
      ))}
    </div>
  );
}

/** In their own order where all fit, and otherwise the most dangerous. */
function membersToDraw(members: readonly Change[]): readonly Change[] {
  if (members.length <= MOST_DRAWN) return members;
  return members.toSorted(byDanger).slice(0, MOST_DRAWN - 1);
}

function Writer(props: { level: number; change: Change; written: string | undefined }): VNode {
  const { level, change, written } = props;
  const { goTo } = useContext(List);
  const { symbol, label, outcome } = actionText(change);
  return (
    <Item
      class={`writer ${actionClass(shownAction(change))}`}
      at={level}
      label={visible(`${change.address} ${outcome}${written ? `, and writes ${written}` : ""}`)}
      onPress={() => goTo(changeKey(change))}
    >
      <ActionSymbol symbol={symbol} />
      <span class="heading-text">
        <Address>{change.address}</Address>
        <span class="action-word">
          <Text>{label}</Text>
        </span>
        {written && (
          <span class="written">
            <Text>{written}</Text>
          </span>
        )}
      </span>
    </Item>
  );
}

/** The writers are of equal height, so the drawing can be stretched over them with no measuring. */
function Wires({ lines }: { lines: number }): VNode {
  const starts = Array.from({ length: lines }, (_, index) => ((index + 0.5) / lines) * 100);
  return (
    <div class="wires" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {starts.map((y) => (
          <path d={`M0 ${y} C55 ${y} 35 50 90 50 H100`} />
        ))}
      </svg>
    </div>
  );
}

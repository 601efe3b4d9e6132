import type { VNode } from "preact";
import type { Check } from "../../../server/src/plan/review";
import { visible } from "../../../server/src/plan/shown-text";
import type { Row } from "../model/rows";
import { Address } from "../widgets/address";
import { Icon } from "../widgets/icon";
import { PlaceLink } from "../widgets/place-link";
import { Text } from "../widgets/text";
import { Item } from "./item";

const STATUSES = new Map([
  ["pass", { icon: "pass", word: "passes", tone: "passed" }],
  ["fail", { icon: "error", word: "fails", tone: "failed" }],
  ["error", { icon: "error", word: "cannot be evaluated", tone: "failed" }],
  ["unknown", { icon: "question", word: "known after apply", tone: "open" }],
]);

export function CheckRow({ row, check }: { row: Row; check: Check }): VNode {
  const { address, status, problems, place } = check;
  const { icon, word, tone } = STATUSES.get(status) ?? {
    icon: "question",
    word: status,
    tone: "open",
  };
  const label = visible([`${address}: ${word}`, ...problems].join(". "));
  return (
    <Item class={`heading check ${tone}`} at={row} label={label} place={place}>
      <Icon name={icon} />
      <span class="heading-text">
        <Address>{address}</Address>
        <span class="action-word">
          <Text>{word}</Text>
        </span>
        {problems.map((problem) => (
          <p>
            <Text isProse>{problem}</Text>
          </p>
        ))}
      </span>
      <PlaceLink place={place} />
    </Item>
  );
}

import type { VNode } from "preact";
import type { ReviewFinding, ReviewNote } from "../../../server/src/plan/review";
import { visible } from "../../../server/src/plan/shown-text";
import { send } from "../host";
import type { Row } from "../model/rows";
import { Button } from "../widgets/button";
import { PlaceLink } from "../widgets/place-link";
import { SeverityIcon } from "../widgets/severity";
import { Text } from "../widgets/text";
import { Item } from "./item";

export function FindingItem({ at, finding }: { at: Row | number; finding: ReviewFinding }): VNode {
  const { severity, message, rule, fixes, place } = finding;
  return (
    <Item
      class={`finding severity-${severity}`}
      at={at}
      label={visible(`${severity}: ${message}`)}
      place={place}
    >
      <SeverityIcon severity={severity} />
      <div class="finding-body">
        <PlaceLink place={place} />
        <p>
          <Text isProse>{message}</Text>
        </p>
        <div class="finding-actions">
          {fixes.map(({ title, safe }, index) => (
            <Button
              look={index === 0 ? "primary" : "secondary"}
              icon="lightbulb"
              title={safe ? "Apply this fix" : "Review this fix, which can change the plan"}
              onPress={() => send({ type: "fix", finding, title })}
            >
              <Text>{title}</Text>
            </Button>
          ))}
          <Button
            look="link"
            title="About this rule"
            onPress={() => send({ type: "explain", rule })}
          >
            <Text>{rule}</Text>
          </Button>
        </div>
      </div>
    </Item>
  );
}

export function NoteItem({ at, note }: { at: Row; note: ReviewNote }): VNode {
  return (
    <Item class="note" at={at} label={visible(`Note: ${note.message}`)} place={note.place}>
      <SeverityIcon severity="info" />
      <p>
        <Text isProse>{note.message}</Text>
      </p>
      <PlaceLink place={note.place} />
    </Item>
  );
}

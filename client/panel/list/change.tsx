import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { diffChange, diffOutput } from "../../../server/src/plan/diff";
import type { Action, OutputChange, SourcePlace } from "../../../server/src/plan/review";
import { visible } from "../../../server/src/plan/shown-text";
import {
  ACTION_TEXTS,
  type ActionText,
  actionText,
  shownAction,
} from "../../../server/src/plan/summary";
import { contrastWith, type Counterparts } from "../model/counterparts";
import type { ChangeEntry } from "../model/outline";
import type { Row } from "../model/rows";
import { circumstancesOf, localAddress } from "../model/wording";
import { actionClass, ActionSymbol } from "../widgets/action";
import { Address } from "../widgets/address";
import { Button } from "../widgets/button";
import { PlaceLink } from "../widgets/place-link";
import { SeverityIcon } from "../widgets/severity";
import { Text } from "../widgets/text";
import { Diff } from "./diff";
import { FindingItem } from "./finding";
import { Item, List, Twistie } from "./item";

interface RowProps {
  readonly row: Row;
  readonly showsUnchanged: boolean | undefined;
}

export const OtherColumn = createContext<Counterparts | undefined>(undefined);

const MOST_MARKERS = 3;

export function ChangeRow({
  row,
  entry,
  showsUnchanged,
}: RowProps & { entry: ChangeEntry }): VNode {
  const { goTo } = useContext(List);
  const { change, findings } = entry;
  const text = entry.kind === "drift" ? driftText(change.action) : actionText(change);
  const others = useContext(OtherColumn);
  const contrast = others && contrastWith(others, change);
  const circumstances = circumstancesOf(change);
  const isToldHere = ({ toldAt }: { toldAt: string }): boolean => row.isOpen && toldAt === row.key;
  const markers = findings.filter((finding) => !isToldHere(finding)).slice(0, MOST_MARKERS);
  const label = [
    `${change.address} ${text.outcome}`,
    ...circumstances,
    ...(contrast ? [contrast] : []),
    ...findings.map(({ finding }) => `${finding.severity} ${finding.rule}`),
  ];
  // Only a module's own section names the module.
  const isUnderModule = row.section.key === `module ${change.module}`;
  return (
    <div
      class={`change ${actionClass(shownAction(change))}`}
      role="none"
      data-address={visible(change.address)}
    >
      <Heading
        row={row}
        name={isUnderModule ? localAddress(change) : change.address}
        text={text}
        label={label.join(", ")}
        circumstances={circumstances}
        place={change.place}
      >
        {contrast && <span class="badge">{contrast}</span>}
        {markers.map(({ finding, toldAt }) => (
          <Button look="icon" title={visible(finding.message)} onPress={() => goTo(toldAt)}>
            <SeverityIcon severity={finding.severity} />
          </Button>
        ))}
      </Heading>
      {row.isOpen && (
        <div class="details" role="none">
          {findings.filter(isToldHere).map(({ finding }) => (
            <FindingItem at={row.level + 1} finding={finding} />
          ))}
          <Diff
            row={row}
            of={change}
            compare={diffChange}
            isUncertain={change.isUncertain}
            showsUnchanged={showsUnchanged}
          />
        </div>
      )}
    </div>
  );
}

export function OutputRow(props: RowProps & { output: OutputChange }): VNode {
  const { row, output, showsUnchanged } = props;
  const text = ACTION_TEXTS[output.action];
  const label = `The output ${output.name} ${text.outcome}`;
  return (
    <div class={`change ${actionClass(output.action)}`} role="none">
      <Heading row={row} name={output.name} text={text} label={label} place={output.place} />
      {row.isOpen && (
        <div class="details" role="none">
          <Diff row={row} of={output} compare={diffOutput} showsUnchanged={showsUnchanged} />
        </div>
      )}
    </div>
  );
}

interface HeadingProps {
  readonly row: Row;
  readonly name: string;
  readonly text: ActionText;
  readonly label: string;
  readonly circumstances?: readonly string[];
  readonly place: SourcePlace | undefined;
  readonly children?: ComponentChildren;
}

function Heading({ row, name, text, label, circumstances, place, children }: HeadingProps): VNode {
  const { setOpen } = useContext(List);
  return (
    <Item
      class="heading"
      at={row}
      label={visible(label)}
      isOpen={row.isOpen}
      onPress={() => setOpen(row.key, !row.isOpen)}
      place={place}
    >
      <Twistie isOpen={row.isOpen} />
      <ActionSymbol symbol={text.symbol} />
      <span class="heading-text">
        <Address>{name}</Address>
        <span class="action-word">
          <Text>{text.label}</Text>
        </span>
        {circumstances?.map((circumstance) => (
          <span class="circumstance">
            <Text>{circumstance}</Text>
          </span>
        ))}
      </span>
      {children}
      <PlaceLink place={place} />
    </Item>
  );
}

/** Drift has already happened. */
function driftText(action: Action): ActionText {
  const label = action === "delete" ? "deleted" : "changed";
  return { ...ACTION_TEXTS[action], label, outcome: `was ${label} outside Terraform` };
}

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { visible } from "../../../server/src/plan/shown-text";
import { ACTION_TEXTS, countActions } from "../../../server/src/plan/summary";
import type { Section } from "../model/outline";
import { type Row, sectionFold } from "../model/rows";
import { numeral } from "../model/wording";
import { actionClass } from "../widgets/action";
import { Icon } from "../widgets/icon";
import { Text } from "../widgets/text";
import { Item, List, Twistie } from "./item";

export function SectionRow({ row, isFiltered }: { row: Row; isFiltered: boolean }): VNode {
  const { setOpen } = useContext(List);
  const { section, isOpen } = row;
  const changes = section.entries.flatMap((entry) => (entry.kind === "change" ? entry.change : []));
  const counts = countActions(changes).filter(({ action }) => action !== "no-op");
  const contents = counts.map(({ text }) => text).join(", ") || section.entries.length;
  return (
    <Item
      class="section"
      at={row}
      label={visible(`${section.heading?.title}: ${contents}`)}
      isOpen={isOpen}
      onPress={() => setOpen(sectionFold(section, isFiltered), !isOpen)}
    >
      <Twistie isOpen={isOpen} />
      <SectionTitle section={section} />
      <span class="tallies">
        {counts.map(({ action, count, text }) => (
          <span class={actionClass(action)} title={text}>
            <span class="tally-symbol">{ACTION_TEXTS[action].symbol}</span>
            {numeral(count)}
          </span>
        ))}
      </span>
    </Item>
  );
}

export function SectionTitle({ section }: { section: Section }): VNode | null {
  const { heading, entries } = section;
  if (!heading) return null;
  return (
    <>
      <Icon name={heading.icon} />
      <span class="section-title truncated" title={visible(heading.title)}>
        <Text>{heading.title}</Text>
      </span>
      <span class="badge">{numeral(entries.length)}</span>
    </>
  );
}

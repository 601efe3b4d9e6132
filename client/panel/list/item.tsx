import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { SourcePlace } from "../../../server/src/plan/review";
import type { Row } from "../model/rows";
import { IsTabStop } from "../widgets/button";
import { Icon } from "../widgets/icon";
import { reveal } from "../widgets/place-link";

export interface ListActions {
  readonly setOpen: (key: string, isOpen: boolean) => void;
  /** Brings an entry or a section into view, whatever hides it, and gives it the focus. */
  readonly goTo: (key: string) => void;
}

export const List = createContext<ListActions>({ setOpen: () => {}, goTo: () => {} });

interface ItemProps {
  readonly class: string;
  /** A row for its first item, and a level for each item below that. */
  readonly at: Row | number;
  /** Read aloud in place of its text. */
  readonly label?: string;
  readonly isOpen?: boolean;
  /** A click or Space. */
  readonly onPress?: () => void;
  /** Where Enter leads. With none, Enter presses too. */
  readonly place?: SourcePlace;
  readonly children: ComponentChildren;
}

/** One stop for the arrow keys. */
export function Item({ at, label, isOpen, onPress, place, ...props }: ItemProps): VNode {
  const row = typeof at === "number" ? undefined : at;
  const isTabStop = useContext(IsTabStop) && row !== undefined;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (event.key === "Enter" && place) reveal(place);
    else onPress?.();
  }

  function onClick(): void {
    const hasSelectedText = getSelection()?.type === "Range";
    if (!hasSelectedText) onPress?.();
  }

  return (
    <div
      class={`item ${props.class}${onPress ? " pressable" : ""}`}
      role="treeitem"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={label}
      aria-level={typeof at === "number" ? at : at.level}
      aria-posinset={row?.position}
      aria-setsize={row?.siblings}
      aria-expanded={isOpen}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {props.children}
    </div>
  );
}

export function Twistie({ isOpen }: { isOpen: boolean }): VNode {
  return <Icon name={isOpen ? "chevron-down" : "chevron-right"} />;
}

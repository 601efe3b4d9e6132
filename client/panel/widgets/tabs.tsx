import type { VNode } from "preact";
import { Icon } from "./icon";

export interface Tab<Id> {
  readonly id: Id;
  readonly label: string;
  readonly icon: string;
}

interface TabsProps<Id> {
  readonly label: string;
  readonly look: "underlined" | "segmented";
  readonly tabs: readonly Tab<Id>[];
  readonly chosen: Id;
  readonly onChoose: (id: Id) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id>({ label, look, tabs, chosen, onChoose }: TabsProps<Id>): VNode {
  return (
    <div class={`tabs ${look}`} role="tablist" aria-label={label}>
      {tabs.map((tab) => (
        <button
          type="button"
          role="tab"
          title={tab.label}
          aria-selected={tab.id === chosen}
          tabIndex={tab.id === chosen ? 0 : -1}
          onClick={() => onChoose(tab.id)}
          onKeyDown={({ key, currentTarget }) => chooseNeighbour(currentTarget, STEPS[key])}
        >
          <Icon name={tab.icon} />
          <span class="tab-label">{tab.label}</span>
        </button>
      ))}
    </div>
  );
}

function chooseNeighbour(tab: HTMLButtonElement, step: number | undefined): void {
  if (step === undefined) return;
  const tabs = Array.from(tab.parentElement?.querySelectorAll("button") ?? []);
  const neighbour = tabs.at((tabs.indexOf(tab) + step) % tabs.length);
  neighbour?.focus();
  neighbour?.click();
}

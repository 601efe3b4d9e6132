import type { VNode } from "preact";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icon";

interface SearchBoxProps {
  readonly search: string;
  readonly onSearch: (search: string) => void;
}

export function SearchBox({ search, onSearch }: SearchBoxProps): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") onSearch("");
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    const results = (event.target as HTMLElement).closest(".review")?.querySelector(".results");
    results?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }
  return (
    <div class="search field">
      <Icon name="search" />
      <input
        type="text"
        role="searchbox"
        aria-label="Search addresses, keys and values"
        aria-keyshortcuts="/"
        placeholder="Search addresses, keys and values"
        spellcheck={false}
        value={search}
        onInput={({ currentTarget }) => onSearch(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {search === "" ? (
        <kbd aria-hidden="true">/</kbd>
      ) : (
        <Button look="icon" icon="close" title="Clear the search" onPress={() => onSearch("")} />
      )}
    </div>
  );
}

/** Of two columns, the one that has the focus is searched. */
export function focusSearchOnItsKeys(): void {
  document.addEventListener("keydown", (event) => {
    const from = event.target as HTMLElement;
    const isSlash = event.key === "/" && !event.ctrlKey && !event.metaKey;
    const isFind = event.key === "f" && (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isFind && (!isSlash || from.matches("input, select"))) return;
    const box = (from.closest(".column") ?? document).querySelector<HTMLInputElement>(
      ".search input",
    );
    if (!box) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
}

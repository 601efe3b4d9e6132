const ITEM = "[role=treeitem]";

/**
 * The keys of a tree. They walk the document, which is sound since the list always draws the rows
 * that they can reach: the neighbours of the focused one, its section, the first and the last.
 */
export function moveInTree(tree: HTMLElement, event: KeyboardEvent): void {
  const current = (event.target as HTMLElement).closest<HTMLElement>(ITEM);
  if (!current || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const items = Array.from(tree.querySelectorAll<HTMLElement>(ITEM));
  const above = items.slice(0, items.indexOf(current));
  const below = items.slice(above.length + 1);
  const isOpen = current.ariaExpanded;

  switch (event.key) {
    case "ArrowDown":
      focus(below[0]);
      break;
    case "ArrowUp":
      focus(above.at(-1));
      break;
    case "PageDown":
      focus(below.find(startsRow));
      break;
    case "PageUp":
      focus(above.findLast(startsRow));
      break;
    case "Home":
      focus(items[0]);
      break;
    case "End":
      focus(items.at(-1));
      break;
    case "ArrowRight":
      if (isOpen === "false") press(current);
      else if (isOpen === "true") focus(below[0]);
      break;
    case "ArrowLeft":
      if (isOpen === "true") press(current);
      else focus(above.findLast((item) => levelOf(item) < levelOf(current)));
      break;
    default:
      return;
  }
  event.preventDefault();
}

export function focusFirstItem(within: Element | null | undefined): void {
  within?.querySelector<HTMLElement>(ITEM)?.focus({ preventScroll: true });
}

/** Focusing alone would centre the item, and make the list jump. */
function focus(item: HTMLElement | undefined): void {
  item?.focus({ preventScroll: true });
  item?.scrollIntoView({ block: "nearest" });
}

function press(item: HTMLElement): void {
  getSelection()?.removeAllRanges();
  item.click();
}

function startsRow(item: HTMLElement): boolean {
  return item.ariaPosInSet !== null;
}

function levelOf(item: HTMLElement): number {
  return Number(item.ariaLevel);
}

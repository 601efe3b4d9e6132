import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Row } from "../model/rows";
import type { Folds, ScrollPosition } from "../model/view-state";
import { IsTabStop } from "../widgets/button";
import { moveInTree } from "./keys";
import { RowView } from "./row-view";
import { SectionTitle } from "./section";
import { ROW_HEIGHT, useVirtualRows, type VirtualRows } from "./virtual-rows";

interface TreeProps {
  readonly rows: readonly Row[];
  readonly folds: Folds;
  readonly isFiltered: boolean;
  /** Each new one is brought into view and given the focus. */
  readonly target: { readonly key: string } | undefined;
  readonly onArrived: () => void;
  readonly firstScroll: ScrollPosition | undefined;
  readonly onScrolled: (scroll: ScrollPosition | undefined) => void;
}

export function Tree({ rows, folds, isFiltered, target, ...props }: TreeProps): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const indexOf = (key: string | undefined): number => rows.findIndex((row) => row.key === key);
  const [activeKey, setActiveKey] = useState(target?.key ?? props.firstScroll?.row);
  const active = useMemo(() => Math.max(0, indexOf(activeKey)), [rows, activeKey]);
  const list = useVirtualRows(scroller, rows, active);

  useLayoutEffect(() => {
    const index = indexOf(props.firstScroll?.row);
    if (index < 0 || target) return;
    const pixels = ROW_HEIGHT + (props.firstScroll?.pixels ?? 0);
    list.scrollToIndex(index, { align: "start", onSettled: (is) => is && list.scrollBy(pixels) });
  }, []);

  useLayoutEffect(() => {
    const index = indexOf(target?.key);
    if (index < 0) return;
    setActiveKey(target?.key);
    const item = `[data-index="${index}"] [role=treeitem]`;
    function onSettled(): void {
      scroller.current?.querySelector<HTMLElement>(item)?.focus({ preventScroll: true });
      props.onArrived();
    }
    list.scrollToIndex(index, { align: "start", onSettled });
  }, [target]);

  const drawn = list.getVirtualItems();
  const scroll = scrollPositionOf(list, rows);
  useEffect(() => {
    if (!list.isScrolling) props.onScrolled(scroll);
  }, [list.isScrolling]);

  const stuck = scroll && rows[list.range?.startIndex ?? 0]?.section;
  return (
    <div
      class="tree"
      role="tree"
      aria-label="Changes"
      ref={scroller}
      onKeyDown={(event) => moveInTree(event.currentTarget, event)}
    >
      <div class="tree-rows" role="none" style={{ height: `${list.getTotalSize()}px` }}>
        {stuck?.heading && (
          <div class="section stuck" aria-hidden="true">
            <SectionTitle section={stuck} />
          </div>
        )}
        {drawn.map(({ index, key, start }) => (
          <div
            key={key}
            class="row"
            role="none"
            data-index={index}
            ref={list.measureElement}
            style={{ top: `${start}px` }}
            onFocusIn={() => setActiveKey(rows[index]?.key)}
          >
            <IsTabStop.Provider value={index === active}>
              <RowView row={rows[index] as Row} folds={folds} isFiltered={isFiltered} />
            </IsTabStop.Provider>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Undefined at the very top. */
function scrollPositionOf(list: VirtualRows, rows: readonly Row[]): ScrollPosition | undefined {
  const offset = list.scrollOffset;
  const top = offset ? list.getVirtualItemForOffset(offset) : undefined;
  const row = top && rows[top.index];
  return offset && row ? { row: row.key, pixels: offset - top.start } : undefined;
}

import {
  defaultRangeExtractor,
  elementScroll,
  observeElementOffset,
  observeElementRect,
  type Range,
  Virtualizer,
} from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Row } from "../model/rows";

export type VirtualRows = Virtualizer<HTMLDivElement, HTMLDivElement>;

/** Of a closed row, and of the heading that sticks to the top. In pixels, as in list.css. */
export const ROW_HEIGHT = 26;
const GUESSED_OPEN_HEIGHT = 140;

/** Works out which rows to draw: those near the screen, and those that a key can reach. */
export function useVirtualRows(
  scroller: RefObject<HTMLDivElement | null>,
  rows: readonly Row[],
  active: number,
): VirtualRows {
  const [, redraw] = useState({});
  const getItemKey = useCallback((index: number) => rows[index]?.key ?? index, [rows]);
  const rangeExtractor = useMemo(() => {
    const heading = rows.findLastIndex(({ level }, index) => index <= active && level === 1);
    const reachable = [0, heading, active - 1, active, active + 1, rows.length - 1];
    const kept = reachable.filter((index) => rows[index]);
    return (range: Range) =>
      [...new Set([...kept, ...defaultRangeExtractor(range)])].sort((a, b) => a - b);
  }, [rows, active]);
  const options = {
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index: number) => guessHeight(rows[index]),
    getItemKey,
    rangeExtractor,
    overscan: 4,
    paddingEnd: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    initialRect: { width: innerWidth, height: innerHeight },
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: () => redraw({}),
  };
  const [virtualizer] = useState<VirtualRows>(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  // These two are the library's interface to a framework.
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer;
}

function guessHeight(row: Row | undefined): number {
  return row?.entry && row.isOpen ? GUESSED_OPEN_HEIGHT : ROW_HEIGHT;
}

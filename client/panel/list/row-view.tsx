import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Row } from "../model/rows";
import type { Folds } from "../model/view-state";
import { ChangeRow, OutputRow } from "./change";
import { CheckRow } from "./check";
import { unchangedFold } from "./diff";
import { FindingItem, NoteItem } from "./finding";
import { SectionRow } from "./section";
import { SharedObjectRow } from "./shared-object";

interface RowViewProps {
  readonly row: Row;
  readonly folds: Folds;
  readonly isFiltered: boolean;
}

/** Preact skips a node that it has seen, so scrolling draws only the rows that are new. */
export function RowView({ row, folds, isFiltered }: RowViewProps): VNode {
  const showsUnchanged = folds[unchangedFold(row)];
  return useMemo(() => draw(row, showsUnchanged, isFiltered), [row, showsUnchanged, isFiltered]);
}

function draw(row: Row, showsUnchanged: boolean | undefined, isFiltered: boolean): VNode {
  const { entry } = row;
  switch (entry?.kind) {
    case undefined:
      return <SectionRow row={row} isFiltered={isFiltered} />;
    case "note":
      return <NoteItem at={row} note={entry.note} />;
    case "finding":
      return <FindingItem at={row} finding={entry.finding} />;
    case "shared":
      return <SharedObjectRow row={row} entry={entry} />;
    case "change":
    case "drift":
      return <ChangeRow row={row} entry={entry} showsUnchanged={showsUnchanged} />;
    case "output":
      return <OutputRow row={row} output={entry.output} showsUnchanged={showsUnchanged} />;
    case "check":
      return <CheckRow row={row} check={entry.check} />;
  }
}

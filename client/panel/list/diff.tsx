import type { VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { DiffRow } from "../../../server/src/analysis/diff/rows";
import { type DiffLine, diffLines } from "../../../server/src/plan/diff";
import type { Row } from "../model/rows";
import { hasMatch, hidesMatch, type Terms } from "../model/search";
import { counted } from "../model/wording";
import { Icon } from "../widgets/icon";
import { SearchTerms } from "../widgets/text";
import { Line } from "./diff-line";
import { Item, List } from "./item";
import { focusFirstItem } from "./keys";

interface DiffProps<Subject> {
  readonly row: Row;
  readonly of: Subject;
  readonly compare: (subject: Subject) => readonly DiffRow[];
  readonly isUncertain?: boolean;
  /** Undefined until the user has chosen. */
  readonly showsUnchanged: boolean | undefined;
}

const FIRST_LINES = 120;
const MORE_LINES = 1000;
const WIDEST = 400;

export function unchangedFold({ key }: Row): string {
  return `unchanged ${key}`;
}

export function Diff<Subject>({
  row,
  of,
  compare,
  isUncertain,
  ...props
}: DiffProps<Subject>): VNode {
  const { setOpen } = useContext(List);
  const terms = useContext(SearchTerms);
  const [limit, setLimit] = useState(FIRST_LINES);
  const [wantsFullWidth, setWantsFullWidth] = useState(false);
  const rows = useMemo(() => compare(of), [of]);
  const hidden = useMemo(() => hiddenMatches(rows, terms), [rows, terms]);
  const widest = wantsFullWidth || hidden.areCutOff ? Infinity : WIDEST;
  const brief = useMemo(() => diffLines(rows, { widest, isUncertain }), [rows, widest]);
  const hasFolds = brief.some(({ folded }) => folded);
  // Where nothing differs, a lone fold would make the user open the change twice.
  const isAllKept = rows.every(({ kind }) => kind === "unchanged") && brief.length === 1;
  const showsUnchanged = hasFolds && (props.showsUnchanged ?? (isAllKept || hidden.areFolded));
  const lines = showsUnchanged ? diffLines(rows, { widest, showsUnchanged, isUncertain }) : brief;
  const shown = linesInView(lines, limit, terms);
  const isCut =
    widest === WIDEST && shown.some((line) => typeof line !== "number" && isShortened(line));
  const level = row.level + 1;
  const showUnchanged = (isOn: boolean): void => setOpen(unchangedFold(row), isOn);

  function draw(line: DiffLine | number): VNode {
    if (typeof line === "number") {
      return (
        <Control level={level} icon="ellipsis" onPress={() => setLimit(limit + MORE_LINES)}>
          {counted(line, "more line")}
        </Control>
      );
    }
    if (!line.folded) return <Line level={level} line={line} widest={widest} />;
    return (
      <Control level={level} depth={line.depth} icon="unfold" onPress={() => showUnchanged(true)}>
        {line.remarks.join(", ")}
      </Control>
    );
  }

  if (lines.length === 0) {
    return (
      <Item class="line no-values" at={level}>
        No values to show
      </Item>
    );
  }
  return (
    <div class={hasFolds && !showsUnchanged ? "diff brief" : "diff"} role="none">
      {shown.map(draw)}
      {isCut && (
        <Control level={level} icon="word-wrap" onPress={() => setWantsFullWidth(true)}>
          Show long values in full
        </Control>
      )}
      {showsUnchanged && !isAllKept && (
        <Control level={level} icon="fold" onPress={() => showUnchanged(false)}>
          Hide what is unchanged
        </Control>
      )}
    </div>
  );
}

function hiddenMatches(
  rows: readonly DiffRow[],
  terms: Terms,
): { areFolded: boolean; areCutOff: boolean } {
  if (terms.length === 0) return { areFolded: false, areCutOff: false };
  const whole = diffLines(rows, { showsUnchanged: true });
  return {
    areFolded: hidesMatch(diffLines(rows), whole, terms),
    areCutOff: hidesMatch(diffLines(rows, { showsUnchanged: true, widest: WIDEST }), whole, terms),
  };
}

/** The first lines, and the matches among the others. A number counts the lines that are left out there. */
function linesInView(
  lines: readonly DiffLine[],
  limit: number,
  terms: Terms,
): (DiffLine | number)[] {
  const shown: (DiffLine | number)[] = lines.slice(0, limit);
  let skipped = 0;
  for (const line of lines.slice(limit)) {
    if (shown.length > limit + MORE_LINES || !hasMatch(line, terms)) {
      skipped += 1;
      continue;
    }
    shown.push(...(skipped > 0 ? [skipped] : []), line);
    skipped = 0;
  }
  return skipped > 0 ? [...shown, skipped] : shown;
}

function isShortened({ text }: DiffLine): boolean {
  return text.length >= WIDEST - 1 && text.includes("…");
}

interface ControlProps {
  readonly level: number;
  readonly depth?: number;
  readonly icon: string;
  readonly onPress: () => void;
  readonly children: string;
}

function Control({ level, depth = 0, icon, onPress, children }: ControlProps): VNode {
  function press(): void {
    // A control is gone once pressed, and would take the focus with it.
    focusFirstItem(document.activeElement?.closest(".row"));
    onPress();
  }
  return (
    <Item class="line control" at={level} onPress={press}>
      <span class="line-text" style={{ "--depth": depth }}>
        <Icon name={icon} />
        {children}
      </span>
    </Item>
  );
}

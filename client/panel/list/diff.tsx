import type { VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { DiffRow } from "../../../server/src/plan/diff";
import { type DiffLine, diffLines } from "../../../server/src/plan/diff-lines";
import type { Row } from "../model/rows";
import { hidesMatch } from "../model/search";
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
  /** Undefined until the user has chosen. */
  readonly showsUnchanged: boolean | undefined;
}

const FIRST_LINES = 120;
const MORE_LINES = 1000;
const WIDEST = 400;

export function unchangedFold({ key }: Row): string {
  return `unchanged ${key}`;
}

export function Diff<Subject>({ row, of, compare, ...props }: DiffProps<Subject>): VNode {
  const { setOpen } = useContext(List);
  const terms = useContext(SearchTerms);
  const [limit, setLimit] = useState(FIRST_LINES);
  const [widest, setWidest] = useState(WIDEST);
  const rows = useMemo(() => compare(of), [of]);
  const brief = useMemo(() => diffLines(rows, { widest }), [rows, widest]);
  const hasFolds = brief.some(({ folded }) => folded);
  // Where nothing differs, a lone fold would make the user open the change twice.
  const isAllKept = rows.every(({ kind }) => kind === "unchanged") && brief.length === 1;
  const showsUnchanged =
    hasFolds && (props.showsUnchanged ?? (isAllKept || hidesMatch(brief, terms)));
  const lines = showsUnchanged ? diffLines(rows, { widest, showsUnchanged }) : brief;
  const shown = lines.slice(0, limit);
  const rest = lines.length - shown.length;
  const isCut = widest === WIDEST && shown.some(isShortened);
  const level = row.level + 1;
  const showUnchanged = (isOn: boolean): void => setOpen(unchangedFold(row), isOn);

  if (lines.length === 0) {
    return (
      <Item class="line no-values" at={level}>
        No values to show
      </Item>
    );
  }
  return (
    <div class={hasFolds && !showsUnchanged ? "diff brief" : "diff"} role="none">
      {shown.map((line) =>
        line.folded ? (
          <Control
            level={level}
            depth={line.depth}
            icon="unfold"
            onPress={() => showUnchanged(true)}
          >
            {line.remarks.join(", ")}
          </Control>
        ) : (
          <Line level={level} line={line} widest={widest} />
        ),
      )}
      {rest > 0 && (
        <Control level={level} icon="ellipsis" onPress={() => setLimit(limit + MORE_LINES)}>
          {counted(rest, "more line")}
        </Control>
      )}
      {isCut && (
        <Control level={level} icon="word-wrap" onPress={() => setWidest(Infinity)}>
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

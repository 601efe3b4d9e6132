export type Row = readonly (string | number)[];

/** A Markdown table, to read or to paste into the docs. */
export function table(header: readonly string[], rows: readonly Row[]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => cell.toLocaleString("en-US")));
  const widths = header.map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  const rule = widths.map((width) => "-".repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)))
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** Adds a last row with the sum of each column of numbers. */
export function withTotal(rows: readonly Row[]): Row[] {
  const sumOf = (column: number): number => rows.reduce((sum, row) => sum + Number(row[column]), 0);
  const [, ...cells] = rows[0] ?? [];
  const sums = cells.map((cell, index) => (typeof cell === "number" ? sumOf(index + 1) : ""));
  return [...rows, ["Total", ...sums]];
}

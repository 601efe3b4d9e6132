import { dirname } from "pathe";
import { groupBy } from "../common/collections";
import type { Fix } from "../edits/rewrite";
import type { Finding } from "../workspace/findings";

/** Each trial costs a whole plan. The fixes of a module's further findings are listed untried, and so as unsafe. */
export const MOST_FINDINGS_TRIED = 25;
/** In a long file fewer are tried: as many as make this number of blocks in all. */
export const MOST_BLOCKS_TRIED = 1000;

export type FixList = (finding: Finding) => readonly Fix[];

/** Lists the fixes of `toTry` as the gate leaves them, and any others as their rule proposes them. */
export function fixListFor(toTry: readonly Finding[]): FixList {
  const fixable = toTry.filter((finding) => finding.proposedFixes().length > 0);
  const byModule = [...groupBy(fixable, ({ file }) => dirname(file.path)).values()];
  const tried = new Set(byModule.flatMap((all) => all.slice(0, trialsFor(all[0]))));
  const untried = new Set(byModule.flatMap((all) => all.slice(trialsFor(all[0]))));
  return (finding) => {
    if (tried.has(finding)) return finding.fixes();
    const proposed = finding.proposedFixes();
    return untried.has(finding) ? proposed.map((fix) => ({ ...fix, safe: false })) : proposed;
  };
}

function trialsFor({ file, dialect }: Finding): number {
  const blocks = file.tree(dialect).items.length;
  return Math.min(MOST_FINDINGS_TRIED, Math.floor(MOST_BLOCKS_TRIED / blocks));
}

import { dirname } from "pathe";
import { groupBy } from "../common/collections";
import type { Fix } from "../edits/rewrite";
import type { Finding } from "../workspace/findings";

/** Each trial costs a whole plan. The fixes of a module's further findings are listed untried, and so as unsafe. */
export const MOST_FINDINGS_TRIED = 25;

export type FixList = (finding: Finding) => readonly Fix[];

/** Lists the fixes of `toTry` as the gate leaves them, and any others as their rule proposes them. */
export function fixListFor(toTry: readonly Finding[]): FixList {
  const fixable = toTry.filter((finding) => finding.proposedFixes().length > 0);
  const byModule = [...groupBy(fixable, ({ file }) => dirname(file.path)).values()];
  const tried = new Set(byModule.flatMap((all) => all.slice(0, MOST_FINDINGS_TRIED)));
  const untried = new Set(byModule.flatMap((all) => all.slice(MOST_FINDINGS_TRIED)));
  return (finding) => {
    if (tried.has(finding)) return finding.fixes();
    const proposed = finding.proposedFixes();
    return untried.has(finding) ? proposed.map((fix) => ({ ...fix, safe: false })) : proposed;
  };
}

import { gathered } from "../rules/meta/repeats";
import type { Finding } from "../workspace/findings";

/** One cause, such as a missing file that many modules link to, makes these speak in each module. */
const OF_MANY_MODULES = new Set([
  "meta/unread-file",
  "meta/not-checked",
  "meta/partly-checked",
  "meta/limit-reached",
]);

/** Each repeated finding once, at its first place. */
export function withoutRepeats(
  findings: readonly Finding[],
  mayRepeat = ({ rule }: Finding): boolean => OF_MANY_MODULES.has(rule.id),
): Finding[] {
  const numbered = findings.flatMap((each, index) => (mayRepeat(each) ? { ...each, index } : []));
  const merged = new Map(gathered(numbered).map((finding) => [finding.index, finding]));
  return findings.flatMap((each, index) => (mayRepeat(each) ? (merged.get(index) ?? []) : each));
}

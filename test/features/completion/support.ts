import { completionAt } from "../../../server/src/features/completion";
import { RANKS, type Suggestion } from "../../../server/src/features/completion/suggestion";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";
import { filesOf, mapFiles, type Source } from "../../support/rule-tester";

const CURSOR = "‸";

/** What is offered at the mark, in the order of its groups. */
export function suggestionsIn(source: Source, versions: Record<string, string> = {}): Suggestion[] {
  const files: Files = filesOf(source);
  const [name, text] = Object.entries(files).find(([, each]) => each.includes(CURSOR))!;
  const unmarked = mapFiles(files, (each) => each.replace(CURSOR, ""));
  const workspace = memoryWorkspace(unmarked, {
    settings: { versions: { azurerm: "4.74.0", ...versions } },
  });
  const found = completionAt(workspace, `${ROOT}/${name}`, text.indexOf(CURSOR))?.suggestions ?? [];
  return found.toSorted((a, b) => RANKS[a.rank ?? "usual"] - RANKS[b.rank ?? "usual"]);
}

export function labelsIn(source: Source, versions?: Record<string, string>): string[] {
  return suggestionsIn(source, versions).map(({ label }) => label);
}

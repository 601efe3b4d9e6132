import { reviewPlan } from "../features/plan-review";
import { absolutePath } from "../node/disk";
import { readPlanFile, readPlanStream } from "../node/saved-output";
import { reviewAsMarkdown } from "../plan/markdown";
import type { Review } from "../plan/review";
import { isFailedPlan } from "../plan/summary";
import { formatPlanJson } from "./formats/plan-json";
import { formatReviewText } from "./formats/review-text";
import { type AnalysisFlags, assertGitAnswered, openModule, openWorkspace } from "./opening";
import type { Outcome } from "./outcome";
import { EXIT, exitCodeFor } from "./output";
import { assertNoMistakes } from "./team-files";

export const PLAN_FORMATS = {
  text: formatReviewText,
  json: formatPlanJson,
  markdown: (review: Review): string => reviewAsMarkdown(review),
};

interface PlanFlags extends AnalysisFlags {
  readonly format: keyof typeof PLAN_FORMATS;
  readonly exitZero?: boolean;
}

export async function plan(
  path: string,
  named: string | undefined,
  flags: PlanFlags,
): Promise<Outcome> {
  if (named === undefined && (flags.since !== undefined || flags.providerSchemas))
    throw new Error(
      "--since and --provider-schemas need the folder of the module that was planned",
    );
  const source =
    named === undefined ? { workspace: openWorkspace([], flags) } : openModule(named, flags);

  const text = path === "-" ? await readPlanStream(process.stdin) : readPlanFile(path);
  const review = reviewPlan(text, { ...source, near: absolutePath() });
  assertNoMistakes(source.workspace.team);
  assertGitAnswered(source.workspace.host);
  return {
    output: PLAN_FORMATS[flags.format](review),
    exitCode: flags.exitZero ? EXIT.clean : exitCodeOf(review),
  };
}

function exitCodeOf({ origin, findings }: Review): number {
  return isFailedPlan(origin) ? EXIT.found : exitCodeFor(findings);
}

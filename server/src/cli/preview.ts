import { scenariosOf } from "../analysis/environments";
import { groupBy } from "../common/collections";
import { finish } from "../common/steps";
import { listOf } from "../common/wording";
import { listingOf, previewOf } from "../features/plan-preview/listing";
import { Preview } from "../features/plan-preview/preview";
import type { Project } from "../modules/project";
import type { Scenario } from "../modules/scenario";
import { reviewsAsMarkdown } from "../plan/markdown";
import type { Review } from "../plan/review";
import { dangerOf } from "../plan/summary";
import type { Workspace } from "../workspace/workspace";
import { formatPreviewText } from "./formats/preview";
import { formatPreviewJson } from "./formats/preview-json";
import { formatReviewsText } from "./formats/review-text";
import { type AnalysisFlags, assertGitAnswered, openModule } from "./opening";
import type { Outcome } from "./outcome";
import { EXIT } from "./output";

export const PREVIEW_FORMATS = ["text", "json", "markdown"] as const;

interface PreviewFlags extends AnalysisFlags {
  readonly format: (typeof PREVIEW_FORMATS)[number];
  readonly environment?: string;
}

type Printed = Pick<Outcome, "output" | "notes">;
type Scenarios = readonly [Scenario, ...Scenario[]];

/** What stands for the name of a root that is run with no environment's inputs. */
const UNNAMED = "the defaults";

export function preview(named: string, flags: PreviewFlags): Outcome {
  const { workspace, folder } = openModule(named, flags);
  const printed = print(workspace, scenariosToShow(workspace.project, folder, flags), flags);
  assertGitAnswered(workspace.host);
  return { ...printed, exitCode: EXIT.clean };
}

/** Who asks what an edit does wants every environment. A module that is only called runs on its own. */
function scenariosToShow(project: Project, folder: string, flags: PreviewFlags): Scenarios {
  const asItStands: Scenario = { root: folder, inputs: project.inputsOf(folder) };
  if (flags.since === undefined && flags.environment === undefined) return [asItStands];
  const [first = asItStands, ...others] = scenariosOf(project, folder);
  return [first, ...others];
}

function print(workspace: Workspace, scenarios: Scenarios, flags: PreviewFlags): Printed {
  const { since, format } = flags;
  if (since === undefined && format !== "markdown") {
    const [scenario] = scenarios;
    const listing = previewOf(workspace.project, scenario.root, scenario);
    return { output: (format === "json" ? formatPreviewJson : formatPreviewText)(listing) };
  }
  if (format === "json") return printJson(workspace, scenarios, since);
  const reviews = scenarios.map((scenario) => ({
    name: scenario.name ?? (scenarios.length > 1 ? UNNAMED : undefined),
    review: finish(new Preview(workspace, scenario, { since }).review()),
  }));
  const distinct = distinctReviews(reviews);
  return { output: (format === "text" ? formatReviewsText : reviewsAsMarkdown)(distinct) };
}

/** One review for all the environments that read the same, the most dangerous first. */
function distinctReviews(named: readonly { name?: string; review: Review }[]): Review[] {
  return [...groupBy(named, ({ review }) => formatReviewsText([review])).values()]
    .map((alike): Review => {
      const { review } = alike[0];
      const environments = alike.flatMap(({ name }) => name ?? []);
      return { ...review, origin: { ...review.origin, environments } };
    })
    .sort((a, b) => dangerOf(b) - dangerOf(a));
}

/** The top level is one plan: that of the root as it stands, if it is run so, or else the most dangerous. */
function printJson(workspace: Workspace, scenarios: Scenarios, since?: string): Printed {
  const plans = scenarios.map((scenario) => {
    const preview = new Preview(workspace, scenario, { since });
    const review = finish(preview.review({ hasFindings: false }));
    return { ...listingOf(preview, review), environment: scenario.name, danger: dangerOf(review) };
  });
  const main =
    plans.find(({ environment }) => environment === undefined) ??
    plans.reduce((worst, plan) => (plan.danger > worst.danger ? plan : worst));
  if (plans.length === 1) return { output: formatPreviewJson(main) };
  const others = plans.flatMap((plan) => (plan === main ? [] : (plan.environment ?? UNNAMED)));
  return {
    output: formatPreviewJson(main, plans),
    notes: [
      `"resource_changes" is the plan for ${main.environment ?? UNNAMED}. For ${listOf(others)}, read "environments" or pass --environment.`,
    ],
  };
}

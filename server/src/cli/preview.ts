import { chosenScenariosOf, labelOf, scenariosReaching } from "../analysis/environments";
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
import { displayPath, EXIT } from "./output";

export const PREVIEW_FORMATS = ["text", "json", "markdown"] as const;

interface PreviewFlags extends AnalysisFlags {
  readonly format: (typeof PREVIEW_FORMATS)[number];
}

type Printed = Pick<Outcome, "output" | "notes">;
type Scenarios = readonly [Scenario, ...Scenario[]];

interface Previewed {
  readonly scenario: Scenario;
  /** Undefined for a root that has no environments. */
  readonly label: string | undefined;
  readonly preview: Preview;
  readonly review: Review;
}

export function preview(named: string, flags: PreviewFlags): Outcome {
  const { workspace, folder } = openModule(named, flags);
  const printed = print(workspace, scenariosToShow(workspace.project, folder, flags), flags);
  assertGitAnswered(workspace.host);
  return { ...printed, exitCode: EXIT.clean };
}

/** Who asks what an edit does wants every environment. A module that is only called runs on its own. */
function scenariosToShow(project: Project, folder: string, flags: PreviewFlags): Scenarios {
  const { since, environment } = flags;
  const asItStands: Scenario = { root: folder, inputs: project.inputsOf(folder) };
  const isPicked = project.givenInputsOf(folder).environmentName !== undefined;
  if (since === undefined && !isPicked) return [asItStands];
  const chosen = chosenScenariosOf(project, folder);
  const own = chosen.filter(({ name }) => !isPicked || name !== undefined);
  // The environment that is named may be one of its callers'.
  const named = (): Scenario[] =>
    isPicked ? scenariosReaching(project, folder).filter(({ name }) => name === environment) : [];
  const [first = asItStands, ...others] = own.length > 0 ? own : named();
  if (since === undefined && others.length > 0) {
    const roots = [first, ...others].map(({ root }) => displayPath(root));
    throw new Error(`${listOf(roots)} each have an environment "${environment}". Name one folder.`);
  }
  return [first, ...others];
}

function print(workspace: Workspace, scenarios: Scenarios, flags: PreviewFlags): Printed {
  const { since, format } = flags;
  const { project } = workspace;
  const [first] = scenarios;
  if (since === undefined && format !== "markdown") {
    const listing = previewOf(project, first.root, first);
    return { output: (format === "json" ? formatPreviewJson : formatPreviewText)(listing) };
  }
  const isAmongRoots = scenarios.some(({ root }) => root !== first.root);
  const previews = scenarios.map((scenario): Previewed => {
    const preview = new Preview(workspace, scenario, { since });
    const hasLabel = scenario.name !== undefined || scenarios.length > 1;
    const label = hasLabel ? labelOf(project, scenario, isAmongRoots) : undefined;
    const review = finish(preview.review({ hasFindings: format !== "json" }));
    return { scenario, label, preview, review };
  });
  if (format === "json") return printJson(previews);
  const reviews = distinctReviews(previews);
  return { output: (format === "text" ? formatReviewsText : reviewsAsMarkdown)(reviews) };
}

/** One review for all the environments that read the same, the most dangerous first. */
function distinctReviews(previews: readonly Previewed[]): Review[] {
  return [...groupBy(previews, ({ review }) => formatReviewsText([review])).values()]
    .map((alike): Review => {
      const { review } = alike[0];
      const environments = alike.flatMap(({ label }) => label ?? []);
      return { ...review, origin: { ...review.origin, environments } };
    })
    .sort((a, b) => dangerOf(b) - dangerOf(a));
}

/** The top level is one plan, the most dangerous, so that a script which reads only that misses no loss. */
function printJson(previews: readonly Previewed[]): Printed {
  const plans = previews.map(({ scenario, label, preview, review }) => ({
    ...listingOf(preview, review),
    environment: scenario.name,
    label,
    danger: dangerOf(review),
  }));
  // Among equals it is the root as it stands, as without --since.
  const main = plans.reduce((worst, plan) => {
    const lead = plan.danger - worst.danger || Number(plan.environment === undefined);
    return lead > 0 ? plan : worst;
  });
  if (plans.length === 1) return { output: formatPreviewJson(main) };
  const others = plans.flatMap((plan) => (plan === main ? [] : (plan.label ?? [])));
  return {
    output: formatPreviewJson(main, plans),
    notes: [
      `"resource_changes" is the plan for ${main.label}. For ${listOf(others)}, read "environments".`,
    ],
  };
}

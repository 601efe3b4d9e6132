/** Whether a loss in one scenario is that of an object which anyone has deployed. */
import { type Scenario, varFilesOf } from "../../modules/scenario";
import { query } from "../../query/query";
import { segmentsOf } from "../comparison/addresses";
import { Comparison } from "../comparison/comparison";
import { siteAt } from "../comparison/instance-walk";
import { standingOf } from "../comparison/standing";
import { scenariosOf } from "../environments";
import type { Impact, Loss } from "./impact";

interface Sibling {
  readonly scenario: Scenario;
  readonly comparison: Comparison;
}

const standingIn = query(({ root, context, revision }: Impact) =>
  standingOf(root.scenario, context.project, revision),
);

/** The other ways in which its root module is run. */
const siblingsOf = query(({ root: { scenario: own }, context, revision }: Impact): Sibling[] =>
  scenariosOf(context.project, own.root)
    .filter(({ name }) => name !== own.name)
    .map((scenario) => ({
      scenario,
      comparison: new Comparison(context, { scenario, earlier: revision }),
    })),
);

/** Where a root module gets its first environments, one of them is what was deployed. */
function isAmongFirst(impact: Impact): boolean {
  const { context, revision } = impact;
  return siblingsOf(impact).every(
    ({ scenario }) =>
      scenario.name === undefined || standingOf(scenario, context.project, revision) !== "deployed",
  );
}

/** Whether the scenario is added beside those that are deployed. */
export function isAddition(impact: Impact): boolean {
  return standingIn(impact) === "new" && !isAmongFirst(impact);
}

/** Undefined where nothing is deployed to lose. `doubt` says what the loss rests on, as "if ...". */
export function stakeOf(impact: Impact, loss: Loss): { readonly doubt?: string } | undefined {
  const standing = standingIn(impact);
  if (standing === "deployed")
    return isOverridden(impact, loss) ? { doubt: "if it is ever run with no variable file" } : {};
  const isLostAnyway =
    isAmongFirst(impact) && siblingsOf(impact).every((each) => fateIn(each, loss) !== "kept");
  if (isLostAnyway) return {};
  return standing === "new" ? undefined : { doubt: "if that workspace is in use already" };
}

/** Whether it comes only of defaults that the variable files of all environments override. */
function isOverridden(impact: Impact, loss: Loss): boolean {
  const { name, mayBeUnused } = impact.root.scenario;
  if (name !== undefined || !mayBeUnused || !loss.replacement) return false;
  const siblings = siblingsOf(impact);
  if (siblings.some(({ scenario }) => varFilesOf(scenario.inputs).length === 0)) return false;
  const fates = siblings.map((each) => fateIn(each, loss));
  return fates.includes("kept") && !fates.includes("replaced");
}

function fateIn({ comparison }: Sibling, { address, old }: Loss): "kept" | "replaced" | "absent" {
  const site = siteAt(comparison.current.root, address);
  if (site === undefined) return "absent";
  // It is not looked up by the moves, as those may be yet to be written.
  const before = comparison.earlier && siteAt(comparison.earlier.root, segmentsOf(old));
  const change = before && comparison.changes?.between(before, site);
  return change?.action === "replace" && change.unless === undefined ? "replaced" : "kept";
}

import { readFileSync } from "node:fs";

interface ResourceChange {
  readonly address: string;
  readonly change: {
    readonly actions: string[];
    readonly before: unknown;
    readonly after: unknown;
  };
}

interface Plan {
  readonly resource_changes: readonly ResourceChange[];
  readonly prior_state: { readonly values: { readonly root_module: object } };
  readonly planned_values: { readonly root_module: object };
  readonly configuration: { readonly root_module: object };
}

/** Nine azurerm resources, among them record sets and a security group with rules. */
const SEED = "test/plans/set-block-edit-and-drift/plan.json";

/** The text of a plan in which this many resources change: copies of a real one, a module each. */
export function largePlan(resources: number): string {
  const seed = JSON.parse(readFileSync(SEED, "utf8")) as Plan;
  const length = Math.ceil(resources / seed.resource_changes.length);
  const copies = Array.from({ length }, (_, index) => copyOf(seed, index));
  const changes = copies.flatMap((copy) => copy.resource_changes);
  const modules = (part: (copy: Plan) => object): object => ({
    root_module: {
      child_modules: copies.map((copy, index) => ({ ...part(copy), address: moduleAt(index) })),
    },
  });
  const calls = copies.map((_, index) => [
    `site_${index}`,
    { module: seed.configuration.root_module },
  ]);
  return JSON.stringify({
    ...seed,
    resource_drift: [],
    resource_changes: changes.slice(0, resources),
    prior_state: { values: modules((copy) => copy.prior_state.values.root_module) },
    planned_values: modules((copy) => copy.planned_values.root_module),
    configuration: {
      ...seed.configuration,
      root_module: { module_calls: Object.fromEntries(calls) },
    },
  });
}

function moduleAt(index: number): string {
  return `module.site_${index}`;
}

/** It lies in resource groups of its own, so that it shares no object with another copy. */
function copyOf(seed: Plan, index: number): Plan {
  const text = JSON.stringify(seed)
    .replaceAll('"address":"azurerm_', `"address":"${moduleAt(index)}.azurerm_`)
    .replace(/resourceGroups\/|"resource_group_name":"/g, `$&site-${index}-`);
  const copy = JSON.parse(text) as Plan;
  const changes = copy.resource_changes.map((resource) => ({
    ...resource,
    module_address: moduleAt(index),
    change: withAction(resource.change, index),
  }));
  return { ...copy, resource_changes: changes };
}

/** One module in ten is destroyed. In the others, what the seed leaves as it is gets created. */
function withAction(change: ResourceChange["change"], index: number): ResourceChange["change"] {
  if (index % 10 === 9) return { ...change, actions: ["delete"], after: null };
  return change.actions[0] === "no-op" ? { ...change, actions: ["create"], before: null } : change;
}

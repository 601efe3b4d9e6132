/** Large plans, made of copies of the recorded ones. */
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Change {
  readonly actions: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
}

interface Resource {
  readonly address: string;
}

interface Plan {
  readonly resource_changes: readonly (Resource & { readonly change: Change })[];
  readonly prior_state: { readonly values: Values };
  readonly planned_values: Values;
  readonly configuration: { readonly root_module: object };
}

interface Values {
  readonly root_module: { readonly resources: readonly Resource[] };
}

/** A recorded plan as one module of the large one. */
interface Copy {
  readonly name: string;
  readonly plan: Plan;
}

/**
 * The text of a plan in which this many resources change. `seeds` are folders of test/plans, which take
 * turns. `vary` is given each change with the number of its copy.
 */
export function largePlan(
  size: number,
  seeds: readonly string[],
  vary: (change: Change, copy: number) => Change = (change) => change,
): string {
  const copies = copiesOf(seeds.map(readSeed), size);
  const changes = copies.flatMap(({ name, plan }, number) =>
    plan.resource_changes.map((resource) => ({
      ...within(name, resource),
      module_address: `module.${name}`,
      change: vary(resource.change, number),
    })),
  );
  const calls = copies.map(({ name, plan }) => [name, { module: plan.configuration.root_module }]);
  const first = copies[0]?.plan;
  return JSON.stringify({
    ...first,
    resource_drift: [],
    resource_changes: changes.slice(0, size),
    prior_state: { values: asModules(copies, (plan) => plan.prior_state.values) },
    planned_values: asModules(copies, (plan) => plan.planned_values),
    configuration: {
      ...first?.configuration,
      root_module: { module_calls: Object.fromEntries(calls) },
    },
  });
}

/** Without its layout, which the copying does not expect. */
function readSeed(name: string): string {
  const text = readFileSync(join(__dirname, "../../test/plans", name, "plan.json"), "utf8");
  return JSON.stringify(JSON.parse(text));
}

/** Each has resource groups and secrets of its own, so that it shares none with another. */
function copiesOf(seeds: readonly string[], size: number): Copy[] {
  const copies: Copy[] = [];
  for (let changes = 0; changes < size;) {
    const number = copies.length;
    const text = (seeds[number % seeds.length] ?? "")
      .replaceAll("FAKE-", `FAKE-${number}-`)
      .replace(/resourceGroups\/|"resource_group_name":"/g, `$&site-${number}-`);
    const plan = JSON.parse(text) as Plan;
    copies.push({ name: `site_${number}`, plan });
    changes += plan.resource_changes.length;
  }
  return copies;
}

function asModules(copies: readonly Copy[], valuesOf: (plan: Plan) => Values): object {
  const modules = copies.map(({ name, plan }) => ({
    address: `module.${name}`,
    resources: valuesOf(plan).root_module.resources.map((resource) => within(name, resource)),
  }));
  return { root_module: { child_modules: modules } };
}

function within(module: string, resource: Resource): Resource {
  return { ...resource, address: `module.${module}.${resource.address}` };
}

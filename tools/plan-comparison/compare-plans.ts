import type { TerraformProject } from "../../test/support/terraform";
import { compareValues, type Observation } from "./compare-values";
import {
  type Change,
  type PlanJson,
  plannedValue,
  type ResourceChange,
  show,
} from "./planned-value";
import { resourceSchema, type Schema, type SchemaJson, UNTOUCHED } from "./schema";

export interface RealPlan {
  readonly plan: PlanJson;
  readonly schemas: SchemaJson;
}

export interface PlacedObservation extends Observation {
  /** As the preview has it: of an instance, or `output.name`. */
  readonly address: string;
}

export interface Comparison {
  /** The addresses that are the same in both. */
  readonly matched: readonly string[];
  /** The preview's addresses with `[*]`, or under an unknown `enabled`. */
  readonly unknownCounts: readonly string[];
  /** The addresses that only one side has. */
  readonly unmatched: readonly string[];
  readonly observations: readonly PlacedObservation[];
}

/** Plans a project that has been initialised. */
export async function realPlan(project: TerraformProject, ...flags: string[]): Promise<RealPlan> {
  const { exitCode, output } = await project.run("plan", "-out=saved.tfplan", ...flags);
  if (exitCode !== 0)
    throw new Error(`The plan failed:\n${output.slice(output.indexOf("Error:"))}`);
  return {
    plan: await project.json<PlanJson>("show", "-json", "saved.tfplan"),
    schemas: await project.json<SchemaJson>("providers", "schema", "-json"),
  };
}

export function comparePlans(preview: PlanJson, { plan, schemas }: RealPlan): Comparison {
  const planned = (plan.resource_changes ?? []).filter(({ mode }) => mode === "managed");
  const unclaimed = new Set(planned);
  const matched: string[] = [];
  const unknownCounts: string[] = [];
  const unmatched: string[] = [];
  const observations = compareOutputs(preview, plan);

  for (const ours of preview.resource_changes ?? []) {
    const claimed = planned.filter(({ address }) => standsFor(ours, address));
    if (ours.instances_unknown) unknownCounts.push(ours.address);
    else if (claimed.length > 0) matched.push(ours.address);
    else unmatched.push(`${ours.address} is only in the preview`);
    for (const theirs of claimed) {
      unclaimed.delete(theirs);
      const schema = resourceSchema(schemas, theirs.type);
      observations.push(...compareChanges(ours.address, ours.change, theirs.change, schema));
    }
  }
  for (const { address } of unclaimed) unmatched.push(`${address} is only in the plan`);
  return { matched, unknownCounts, unmatched, observations };
}

export function placeOf({ address, path }: PlacedObservation): string {
  return [address, ...path].join(".");
}

export function describeObservation(observation: PlacedObservation): string {
  const { verdict, ours, theirs } = observation;
  return `${verdict}: ${placeOf(observation)} is ${show(ours)}, and ${show(theirs)} in the plan`;
}

function standsFor({ address, instances_unknown }: ResourceChange, planned: string): boolean {
  if (!instances_unknown) return address === planned;
  const anyKey = String.raw`\[(\d+|"([^"\\]|\\.)*")\]`;
  const literals = address.split("[*]").map((text) => text.replaceAll(/[^\w]/g, "\\$&"));
  return new RegExp(`^${literals.join(anyKey)}$`).test(planned);
}

function compareOutputs(preview: PlanJson, plan: PlanJson): PlacedObservation[] {
  const [ours, theirs] = [preview.output_changes ?? {}, plan.output_changes ?? {}];
  return Object.keys({ ...ours, ...theirs }).flatMap((name) =>
    compareChanges(`output.${name}`, ours[name] ?? {}, theirs[name] ?? {}, UNTOUCHED),
  );
}

function compareChanges(
  address: string,
  ours: Change,
  theirs: Change,
  schema: Schema,
): PlacedObservation[] {
  const pair = { path: [], ours: plannedValue(ours), theirs: plannedValue(theirs) };
  return compareValues(pair, schema).map((observation) => ({ ...observation, address }));
}

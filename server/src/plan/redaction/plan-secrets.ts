import type { PlanKnowledge, Typed } from "../plan-knowledge";
import { type Json, marksAnything, membersOf, objectOf, objectsOf } from "../reading/json";
import { type Plan, storedResources } from "../reading/plan";
import { isCredential } from "./clues";
import { Collector } from "./collector";
import { addConfiguredSecrets } from "./configured-secrets";
import { joinMasks, type Mask, maskByClue, providerMask, readMask, withCopies } from "./masks";
import type { Secrets } from "./secrets";

/** One mask serves all the values of an address: what is secret after a change was so before it too. */
export interface PlanMasks {
  readonly resources: ReadonlyMap<string, Mask>;
  readonly outputs: ReadonlyMap<string, Mask>;
}

/** Terraform began to mark secrets in 0.15, with version 0.2 of the format. */
export function lacksMasks({ document, changes }: Plan): boolean {
  const isMarked = changes.some(({ afterSecretMask }) => afterSecretMask !== undefined);
  return document["format_version"] === "0.1" && !isMarked;
}

/** Adds every secret that the plan holds anywhere, and returns where they stand. */
export function addPlanSecrets(secrets: Secrets, plan: Plan, knowledge: PlanKnowledge): PlanMasks {
  const collector = new Collector(secrets, plan, []);
  const resources = resourceMasks(plan, knowledge, collector);
  const variables = Object.fromEntries(plan.variables);
  collector.add(variables, maskByClue(variables, isCredential));
  for (const invocation of objectsOf(plan.document["action_invocations"]))
    collector.add(invocation["config_values"], readMask(invocation["config_sensitive"]));
  const wholes = [
    ...plan.changes.map(({ after }) => after),
    ...plan.priorResources.map(({ values }) => values),
  ];
  const outputs = outputMasks(plan, new Collector(secrets, plan, wholes));
  addConfiguredSecrets(secrets, plan, knowledge, resources);
  return { resources, outputs };
}

function resourceMasks(
  plan: Plan,
  knowledge: PlanKnowledge,
  collector: Collector,
): Map<string, Mask> {
  const goesByNames = lacksMasks(plan);
  const masks = new Map<string, Mask>();
  const values: [string, Json][] = [];
  const mark = (owner: Typed & { address: string }, value: Json, given: Json | undefined): void => {
    const known = knowledge.of(owner);
    const mask = joinMasks(readMask(given), providerMask(value, known, goesByNames));
    masks.set(owner.address, joinMasks(masks.get(owner.address), withCopies(mask, known)));
    values.push([owner.address, value]);
  };
  for (const change of [...plan.changes, ...plan.drift, ...plan.deferred]) {
    mark(change, change.before, change.beforeSecretMask);
    mark(change, change.after, change.afterSecretMask);
  }
  // The states mostly repeat the changes.
  const changed = new Set(masks.keys());
  for (const stored of [
    ...plan.priorResources,
    ...storedResources(plan.document["planned_values"]),
  ]) {
    if (!changed.has(stored.address) || marksAnything(stored.secretMask))
      mark(stored, stored.values, stored.secretMask);
  }
  for (const [address, value] of values) collector.add(value, masks.get(address));
  return masks;
}

function outputMasks(plan: Plan, collector: Collector): Map<string, Mask> {
  const { document, configuration } = plan;
  const stored = [
    objectOf(objectOf(document["prior_state"])["values"]),
    objectOf(document["planned_values"]),
    configuration.modules.get("")?.body ?? {},
  ].flatMap((holder) => membersOf(holder["outputs"]));
  const masks = new Map<string, Mask>();
  for (const [name, output] of stored) if (output["sensitive"] === true) masks.set(name, true);
  for (const [name, { before, after, beforeSecretMask, afterSecretMask }] of plan.outputs) {
    const mask = [
      ...[beforeSecretMask, afterSecretMask].map(readMask),
      ...[before, after].map((value) => maskByClue(value, isCredential)),
    ].reduce(joinMasks, masks.get(name));
    masks.set(name, mask);
    collector.add(before, mask);
    collector.add(after, mask);
  }
  for (const [name, output] of stored) collector.add(output["value"], masks.get(name));
  return masks;
}

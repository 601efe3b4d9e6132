import { showChange, showChecks, showOutputs } from "../plan/changes";
import { isList, isObject, type Json, maskAt, membersOf, objectOf } from "../plan/reading/json";
import { readPlan } from "../plan/reading/plan";
import type { Review } from "../plan/review";
import { Secrets } from "../plan/redaction/secrets";
import type { Workspace } from "../workspace/workspace";

export interface PlanSource {
  /** Gives the providers' facts and the user's severities, so pass it even with no folder. */
  readonly workspace: Workspace;
  /** The root module that was planned. */
  readonly folder?: string;
}

/** Throws, with a message for the user, where the text is not a plan. */
export function reviewPlan(text: string, _source?: PlanSource): Review {
  const plan = readPlan(text);
  const secrets = new Secrets();
  const collect = (value: Json | undefined, mask: Json | undefined): void => {
    if (mask === true) secrets.add(value);
    else if (isList(value)) value.forEach((item, index) => collect(item, maskAt(mask, index)));
    else if (isObject(value))
      for (const [key, item] of Object.entries(value)) collect(item, maskAt(mask, key));
  };
  for (const each of [...plan.changes, ...plan.drift, ...plan.outputs.values()]) {
    collect(each.before, each.beforeSecretMask);
    collect(each.after, each.afterSecretMask);
  }
  for (const [, output] of membersOf(objectOf(plan.document["planned_values"])["outputs"]))
    collect(output["value"], output["sensitive"]);
  return {
    origin: { kind: "plan", version: plan.terraformVersion },
    changes: plan.changes.map((change) => showChange(change, secrets)),
    drift: plan.drift.map((change) => showChange(change, secrets)),
    outputs: showOutputs(plan, secrets),
    checks: showChecks(plan, secrets),
    findings: [],
    sharedObjects: [],
    dependencies: [],
    notes: [],
  };
}

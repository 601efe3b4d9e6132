import type { PlannedResource } from "./plan";
import type { Action } from "../review";

const ACTIONS = new Map<string, Action>([
  ["no-op", "no-op"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["forget", "forget"],
  ["delete create", "replace"],
  ["create delete", "replace"],
  ["create forget", "replace"],
  ["forget create", "replace"],
]);

const STEPS = new Set([...ACTIONS.keys()].flatMap((steps) => steps.split(" ")));

const REASONS = new Map([
  ["replace_because_tainted", "it is tainted"],
  ["replace_because_cannot_update", "the provider cannot make this change in place"],
  ["replace_by_request", "-replace asks for it"],
  ["replace_by_triggers", "something in its replace_triggered_by changes"],
  ["delete_because_no_resource_config", "it is no longer in the configuration"],
  ["delete_because_no_module", "its module instance is no longer in the configuration"],
  ["delete_because_wrong_repetition", "its key does not fit the block's count or for_each"],
  ["delete_because_count_index", "its index is out of range for count"],
  ["delete_because_each_key", "its key is not in for_each"],
  ["delete_because_enabled_false", "its lifecycle has enabled = false"],
  ["delete_because_no_move_target", "it was moved to an address that is not in the configuration"],
  ["read_because_config_unknown", "its arguments are known only after apply"],
  ["read_because_dependency_pending", "it depends on something with pending changes"],
  ["read_because_check_nested", "a check block reads it again during the apply"],
]);

export function isKnownStep(step: string): boolean {
  return STEPS.has(step);
}

export function actionOfSteps(steps: readonly string[]): Action {
  return ACTIONS.get(steps.join(" ")) ?? "other";
}

/** Terraform calls a move or an import that changes nothing else a no-op. */
export function actionOf({ steps, importing, previousAddress }: PlannedResource): Action {
  const action = actionOfSteps(steps);
  if (action !== "no-op") return action;
  if (importing) return "import";
  return previousAddress === undefined ? "no-op" : "move";
}

/** `inWords` is for a reason that we do not know. */
export function reasonOf(
  { reason, deposed, steps }: PlannedResource,
  inWords: (code: string) => string,
): string | undefined {
  if (reason !== undefined) return REASONS.get(reason) ?? inWords(reason);
  if (deposed !== undefined && !steps.includes("update"))
    return "it is left over from a replacement that failed part way";
  return undefined;
}

import { actionOf, actionOfSteps, reasonOf } from "./reading/actions";
import { mapKeys } from "./reading/addresses";
import { listOf, objectOf, objectsOf, textOf } from "./reading/json";
import type { Plan, PlannedResource } from "./reading/plan";
import type { Change, Check, OutputChange } from "./review";
import type { Secrets } from "./redaction/secrets";
import { ValueShower } from "./redaction/show";

export function showChange(planned: PlannedResource, secrets: Secrets): Change {
  const shower = new ValueShower(secrets);
  const address = (text: string): string => mapKeys(text, (key) => secrets.redact(key));
  const { previousAddress, importing, replacePaths } = planned;
  return {
    address: address(planned.address),
    module: address(planned.module),
    resource: planned.resource,
    action: actionOf(planned),
    steps: planned.steps,
    reason: reasonOf(planned),
    movedFrom: previousAddress && address(previousAddress),
    importedFrom: importing && shower.value(importing["id"] ?? importing["identity"]),
    deposed: planned.deposed,
    unknownCount: planned.unknownCount,
    before: shower.resource(planned.before, planned.beforeSecretMask, undefined, undefined),
    after: shower.resource(planned.after, planned.afterSecretMask, planned.unknownMask, undefined),
    forcesReplacement: listOf(replacePaths).map((path) =>
      listOf(path).map((step) =>
        typeof step === "number" ? step : secrets.redact(textOf(step) ?? ""),
      ),
    ),
  };
}

export function showOutputs(plan: Plan, secrets: Secrets): OutputChange[] {
  return [...plan.outputs].map(([name, planned]) => {
    const shower = new ValueShower(secrets);
    return {
      name,
      action: actionOfSteps(planned.steps),
      before: shower.value(planned.before, planned.beforeSecretMask),
      after: shower.value(planned.after, planned.afterSecretMask, planned.unknownMask),
    };
  });
}

export function showChecks(plan: Plan, secrets: Secrets): Check[] {
  return objectsOf(plan.document["checks"]).flatMap((check) => {
    const instances = objectsOf(check["instances"]);
    return (instances.length > 0 ? instances : [check]).map((each) => ({
      address: textOf(objectOf(each["address"])["to_display"]) ?? "",
      status: textOf(each["status"]) ?? "unknown",
      problems: objectsOf(each["problems"]).map((problem) =>
        secrets.redact(textOf(problem["message"]) ?? ""),
      ),
    }));
  });
}

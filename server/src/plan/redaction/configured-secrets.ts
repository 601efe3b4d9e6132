import { fieldOf } from "../../knowledge/schema";
import type { PlanKnowledge } from "../plan-knowledge";
import { withoutKeys } from "../reading/addresses";
import { constantOf } from "../reading/configuration";
import { membersOf, textOf } from "../reading/json";
import type { Plan } from "../reading/plan";
import { SECRET_NAME, WRITE_ONLY_NAME } from "./clues";
import { joinMasks, type Mask, maskWithin } from "./masks";
import type { Secrets } from "./secrets";
import { type IsSecret, Tracer } from "./tracer";

/** The secrets in a plan's variables, and in the literals of its configuration. */
export function addConfiguredSecrets(
  secrets: Secrets,
  plan: Plan,
  knowledge: PlanKnowledge,
  masks: ReadonlyMap<string, Mask>,
): void {
  const { modules, resources, providers } = plan.configuration;
  const tracer = new Tracer(secrets, plan);
  for (const module of modules.values()) {
    for (const [name, variable] of membersOf(module.body["variables"])) {
      const isDeclared = variable["sensitive"] === true || variable["ephemeral"] === true;
      if (isDeclared) tracer.addVariable(module, [name], "declared");
      else if (SECRET_NAME.test(name)) tracer.addVariable(module, [name], "likely");
    }
    for (const [, output] of membersOf(module.body["outputs"])) {
      if (output["sensitive"] === true) secrets.add(constantOf(output["expression"]));
    }
  }
  for (const provider of providers.values()) {
    const prefix = textOf(provider["module_address"]);
    const module = modules.get(prefix === undefined ? "" : `${prefix}.`);
    if (module)
      tracer.addArguments(module, provider["expressions"], (name) => SECRET_NAME.test(name));
  }

  const masksByResource = new Map<string, Mask>();
  for (const [address, mask] of masks) {
    const resource = mask && withoutKeys(address);
    if (resource) masksByResource.set(resource, joinMasks(masksByResource.get(resource), mask));
  }
  const changes = new Map(plan.changes.map((change) => [change.resource, change]));
  for (const [address, { module, expressions }] of resources) {
    const change = changes.get(address);
    const isSecret: IsSecret = (name, fields, isTopLevel) =>
      WRITE_ONLY_NAME.test(name) ||
      fieldOf(fields, name)?.sensitive === true ||
      (isTopLevel && maskWithin(masksByResource.get(address), name) === true);
    tracer.addArguments(
      module,
      expressions,
      isSecret,
      change && knowledge.of(change).schema?.fields,
    );
  }
}

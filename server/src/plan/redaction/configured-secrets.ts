import { fieldOf, type Fields } from "../../knowledge/schema";
import type { PlanKnowledge } from "../plan-knowledge";
import { withoutKeys } from "../reading/addresses";
import { type ConfiguredModule, constantOf } from "../reading/configuration";
import {
  isList,
  isObject,
  type Json,
  memberOf,
  membersOf,
  objectOf,
  textOf,
  textsOf,
} from "../reading/json";
import type { Plan } from "../reading/plan";
import { joinMasks, type Mask, maskWithin } from "./masks";
import { isPlainWord, SECRET_NAME, WRITE_ONLY_NAME } from "./clues";
import type { Secrets } from "./secrets";

type IsSecret = (name: string, fields: Fields | undefined, isTopLevel: boolean) => boolean;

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
      if (isDeclared || SECRET_NAME.test(name)) tracer.addVariable(module, [name], isDeclared);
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

/** Follows a secret back to where it is written: through module calls, to a default or a given value. */
class Tracer {
  constructor(
    private readonly secrets: Secrets,
    private readonly plan: Plan,
  ) {}

  addArguments(
    module: ConfiguredModule,
    body: Json | undefined,
    isSecret: IsSecret,
    fields?: Fields,
    isTopLevel = true,
  ): void {
    for (const [name, written] of Object.entries(objectOf(body))) {
      if (!isExpression(written)) {
        for (const block of isList(written) ? written : [written])
          this.addArguments(module, block, isSecret, fieldOf(fields, name)?.fields, false);
      } else if (isSecret(name, fields, isTopLevel)) {
        this.addExpression(module, written, [], true);
      }
    }
  }

  /** `path` is the variable's name, then the members that are read. */
  addVariable(module: ConfiguredModule, path: readonly string[], isSure: boolean): void {
    const [name = "", ...members] = path;
    this.addValue(memberOf(memberOf(module.body["variables"], name), "default"), members, isSure);
    const { caller } = module;
    if (caller) {
      const given = memberOf(caller.call["expressions"], name);
      this.addExpression(caller.parent, given, members, isSure);
    } else {
      this.addValue(this.plan.variables.get(name), members, isSure);
    }
  }

  private addExpression(
    module: ConfiguredModule,
    expression: Json | undefined,
    members: readonly string[],
    isSure: boolean,
  ): void {
    this.addValue(constantOf(expression), members, isSure);
    // The plan lists `var.a.b`, then `var.a`. It does not say whether that is the whole expression.
    const [first = "", ...others] = textsOf(memberOf(expression, "references"));
    const [kind, ...path] = first.split(".");
    if (kind === "var" && others.every((other) => first.startsWith(other)))
      this.addVariable(module, [...path, ...members], false);
  }

  /** What is only likely a secret counts if it is one string, and no plain word such as `prod`. */
  private addValue(whole: Json | undefined, members: readonly string[], isSure: boolean): void {
    const value = members.reduce(memberOf, whole);
    if (isSure || (typeof value === "string" && !isPlainWord(value))) this.secrets.add(value);
  }
}

function isExpression(json: Json | undefined): boolean {
  return isObject(json) && ("constant_value" in json || isList(json["references"]));
}

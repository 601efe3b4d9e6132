import { fieldOf, type Fields } from "../../knowledge/schema";
import { type ConfiguredModule, constantOf } from "../reading/configuration";
import { isList, isObject, type Json, memberOf, objectOf, textsOf } from "../reading/json";
import type { Plan } from "../reading/plan";
import type { ValuePath } from "../review";
import { isPlainWord, SECRET_NAME } from "./clues";
import type { Secrets } from "./secrets";

export type IsSecret = (name: string, fields: Fields | undefined, isTopLevel: boolean) => boolean;

/**
 * How much of a value counts as secret:
 * - `declared`: all of it.
 * - `passed`, which a sensitive variable is given all or part of: what could be a secret in it.
 * - `likely`: it alone, if it is one string and no plain word such as `prod`.
 */
type Certainty = "declared" | "passed" | "likely";

/** `.name`, `["key"]` or `[0]`. */
const STEP = /\.([^.[]+)|\["([^"]*)"\]|\[(\d+)\]/g;

/** Follows a secret back to where it is written: through module calls, to a default or a given value. */
export class Tracer {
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
        this.secrets.add(constantOf(written));
        this.follow(module, written, [], "likely");
      }
    }
  }

  /** `path` is the variable's name, then the members that are read. */
  addVariable(module: ConfiguredModule, path: ValuePath, certainty: Certainty): void {
    const [name = "", ...members] = path;
    const add = (whole: Json | undefined): void =>
      this.addValue(members.reduce(memberOf, whole), certainty);
    add(memberOf(memberOf(module.body["variables"], name), "default"));
    const { caller } = module;
    if (caller === undefined) return add(this.plan.variables.get(String(name)));
    const given = memberOf(caller.call["expressions"], name);
    add(constantOf(given));
    this.follow(caller.parent, given, members, certainty === "likely" ? "likely" : "passed");
  }

  /** The plan lists `var.a.b`, then `var.a`. It does not say whether that is the whole expression. */
  private follow(
    module: ConfiguredModule,
    expression: Json | undefined,
    members: ValuePath,
    certainty: Certainty,
  ): void {
    const [first = "", ...others] = textsOf(memberOf(expression, "references"));
    if (first.startsWith("var.") && others.every((other) => first.startsWith(other)))
      this.addVariable(module, [...stepsOf(first), ...members], certainty);
  }

  private addValue(value: Json | undefined, certainty: Certainty): void {
    if (certainty === "declared" || (typeof value === "string" && !isPlainWord(value))) {
      this.secrets.add(value);
    } else if (certainty === "passed" && isList(value)) {
      for (const item of value) this.addValue(item, certainty);
    } else if (certainty === "passed" && isObject(value)) {
      for (const [key, member] of Object.entries(value)) {
        this.secrets.addKey(key);
        this.addValue(member, SECRET_NAME.test(key) ? "declared" : certainty);
      }
    }
  }
}

function stepsOf(reference: string): ValuePath {
  return [...reference.matchAll(STEP)].map(([, name, key, index]) => name ?? key ?? Number(index));
}

function isExpression(json: Json | undefined): boolean {
  return isObject(json) && ("constant_value" in json || isList(json["references"]));
}

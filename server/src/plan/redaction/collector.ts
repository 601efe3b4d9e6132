import { constantOf } from "../reading/configuration";
import { isList, isObject, type Json, maskAt, memberOf, objectOf, textOf } from "../reading/json";
import type { Plan } from "../reading/plan";
import { type Mask, maskByClue } from "./masks";
import { isNamedSecret, isPlainWord } from "./clues";
import type { Secrets } from "./secrets";

/**
 * Terraform marks a whole set or output for one secret in it. To search for all its parts would hide
 * each name and region in the plan, so those that are plainly public are hidden only under the mask.
 */
export class Collector {
  private resourcePrints: Set<string> | undefined;
  private names: Set<Json | undefined> | undefined;
  private constants: Set<Json | undefined> | undefined;

  constructor(
    private readonly secrets: Secrets,
    private readonly plan: Plan,
    /** The resources that a value may hold whole. Their own masks say which parts are secret. */
    private readonly resources: readonly Json[],
  ) {}

  add(value: Json | undefined, mask: Mask): void {
    if (mask === undefined) return;
    if (mask !== true) {
      for (const [key, inner] of mask) this.add(memberOf(value, key), inner);
    } else if (isList(value) || isObject(value)) {
      this.addParts(value);
    } else {
      this.secrets.add(value);
    }
  }

  private addParts(value: Json | undefined): void {
    if (isList(value)) {
      for (const item of value) this.addParts(item);
    } else if (isObject(value)) {
      this.add(value, maskByClue(value, isNamedSecret));
      if (this.isResource(value)) return;
      for (const [key, member] of Object.entries(value)) {
        this.secrets.addKey(key);
        this.addParts(member);
      }
    } else if (!this.isWrittenOpenly(value)) {
      this.secrets.add(value);
    }
  }

  private isResource(value: Json): boolean {
    this.resourcePrints ??= new Set(this.resources.map(printOf));
    return this.resourcePrints.size > 0 && this.resourcePrints.has(printOf(value));
  }

  private isWrittenOpenly(value: Json | undefined): boolean {
    const { changes, configuration, variables } = this.plan;
    this.constants ??= new Set([
      ...variables.values(),
      ...[...configuration.resources.values()].flatMap(({ expressions }) =>
        Object.values(expressions).map(constantOf),
      ),
    ]);
    this.names ??= new Set(
      changes
        .filter(({ afterSecretMask }) => maskAt(afterSecretMask, "name") !== true)
        .map(({ before, after }) => textOf(memberOf(after ?? before, "name")) ?? ""),
    );
    return this.names.has(value) || (isPlainWord(value) && this.constants.has(value));
  }
}

/** A resource that is yet to be created has no id. */
function printOf(values: Json): string {
  const id = textOf(memberOf(values, "id"));
  return id === undefined
    ? JSON.stringify(values)
    : `${id} ${Object.keys(objectOf(values)).join()}`;
}

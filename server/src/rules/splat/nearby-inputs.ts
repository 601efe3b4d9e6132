import {
  type InvitedInput,
  invitedInputs,
  isBoolean,
  valueAt,
} from "../../evaluation/invited-inputs";
import type { ModuleInstance } from "../../evaluation/module-instance";
import {
  accepts,
  type Choice,
  describeChoices,
  MAX_WITNESS_TRIALS,
  withChoices,
  type Witness,
} from "../../evaluation/witness";
import type { Expression } from "../../syntax/tree";
import { fingerprint } from "../../values/inspect";

/**
 * Searches the inputs that differ from the defaults in one value. A module offers each of its switches,
 * but not every mix of them. Many searches try the same inputs, so those are evaluated once.
 */
export class NearbyInputs {
  private readonly instances = new Map<string, ModuleInstance>();

  constructor(private readonly base: ModuleInstance) {}

  /** Changes one input behind `causes`, or one boolean behind `others`. One with no default may be set too. */
  find<T>(
    causes: readonly Expression[],
    others: readonly Expression[],
    test: (instance: ModuleInstance) => T | undefined,
  ): Witness<T> | undefined {
    for (const choices of this.candidates(causes, others).slice(0, MAX_WITNESS_TRIALS)) {
      const instance = this.instanceWith(choices);
      const found = test(instance);
      if (found !== undefined && accepts(instance, choices))
        return { inputs: describeChoices(instance, choices), found };
    }
    return undefined;
  }

  private candidates(causes: readonly Expression[], others: readonly Expression[]): Choice[][] {
    const { base } = this;
    const [causing, other] = [invitedInputs(base, causes), invitedInputs(base, others)];
    const switches = other.filter(({ path }) => isBoolean(base, path));
    const changes = [...causing, ...switches].flatMap(choicesOf);
    const required = [...causing, ...other]
      .filter(({ path }) => (valueAt(base, path)?.kind ?? "unknown") === "unknown")
      .flatMap(choicesOf);
    const pairs = changes.flatMap((change) =>
      required
        .filter(({ path }) => path.join(".") !== change.path.join("."))
        .map((given) => [change, given]),
    );
    return [[], ...changes.map((change) => [change]), ...pairs];
  }

  private instanceWith(choices: readonly Choice[]): ModuleInstance {
    if (choices.length === 0) return this.base;
    const key = JSON.stringify(choices.map(({ path, value }) => [path, fingerprint(value)]));
    const instance = this.instances.get(key) ?? withChoices(this.base, choices);
    this.instances.set(key, instance);
    return instance;
  }
}

function choicesOf({ path, values }: InvitedInput): Choice[] {
  return values.map((value) => ({ path, value }));
}

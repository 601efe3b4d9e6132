import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fc from "fast-check";
import type { Files } from "../../test/support/memory-host";
import { type MutatedPlan, planMutationsOf } from "./plan-mutations";
import type { ModuleSample, PlanSample, Samples } from "./samples";
import { mutationsOf } from "./text-mutations";

/** A module of which one file was changed. */
export interface ModuleTrial extends ModuleSample {
  readonly changed: string;
  /** The sample as it was, which plays git's HEAD. */
  readonly before: Files;
}

export type PlanTrial = PlanSample & MutatedPlan;
export type Trial = ModuleTrial | PlanTrial;

/** The same samples, seed and number always give the same trial. */
export function trialAt({ modules, plans }: Samples, seed: number, number: number): Trial {
  const trials = fc.oneof(
    { weight: 3, arbitrary: oneAmong(modules).chain(oneAmong).chain(moduleTrials) },
    { weight: 1, arbitrary: oneAmong(plans).chain(planTrials) },
  );
  const digest = createHash("sha256").update(`${seed} ${number}`).digest();
  const options = { seed: digest.readInt32LE(), numRuns: 1 };
  const [trial] = fc.sample(fc.noBias(trials), options);
  assert(trial);
  return trial;
}

function oneAmong<T>(items: readonly T[]): fc.Arbitrary<T> {
  return fc.constantFrom(...items);
}

function moduleTrials(sample: ModuleSample): fc.Arbitrary<Trial> {
  const before = sample.files;
  return oneAmong(Object.entries(before)).chain(([changed, text]) =>
    mutationsOf(text).map((next) => ({
      ...sample,
      files: { ...before, [changed]: next },
      changed,
      before,
    })),
  );
}

function planTrials(sample: PlanSample): fc.Arbitrary<Trial> {
  return planMutationsOf(sample.plan).map((mutation) => ({ ...sample, ...mutation }));
}

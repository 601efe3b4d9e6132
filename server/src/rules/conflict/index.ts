import type { Rule } from "../rule";
import { blockCount } from "./block-count";
import { emptyIsNotNull } from "./empty-is-not-null";
import { exclusiveArguments } from "./exclusive-arguments";
import { exclusiveBlocks } from "./exclusive-blocks";
import { falseConflict } from "./false-conflict";
import { falseMissing } from "./false-missing";
import { missingChoice } from "./missing-choice";
import { missingCompanion } from "./missing-companion";

export const CONFLICT_RULES: readonly Rule[] = [
  exclusiveBlocks,
  exclusiveArguments,
  emptyIsNotNull,
  missingChoice,
  missingCompanion,
  blockCount,
  falseConflict,
  falseMissing,
];

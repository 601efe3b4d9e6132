import type { Rule } from "../rule";
import { absentBlock } from "./absent-block";
import { absentInstance } from "./absent-instance";
import { guessedAddress } from "./guessed-address";
import { indexIntoSet } from "./index-into-set";
import { misplacedIndex } from "./misplaced-index";
import { missingIndex } from "./missing-index";
import { missingInstanceKey } from "./missing-instance-key";
import { needlessSplatHelper } from "./needless-helper";
import { needlessInstanceKey } from "./needless-instance-key";
import { nestedAttribute } from "./nested-attribute";
import { overMap } from "./over-map";

export const SPLAT_RULES: readonly Rule[] = [
  overMap,
  indexIntoSet,
  misplacedIndex,
  missingIndex,
  missingInstanceKey,
  needlessInstanceKey,
  absentInstance,
  absentBlock,
  nestedAttribute,
  needlessSplatHelper,
  guessedAddress,
];

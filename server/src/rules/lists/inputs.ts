import { failedCondition } from "../language/failed-condition";
import { inputType } from "../language/input-type";
import { invalidTest } from "../language/invalid-test";
import { invalidVariableFile } from "../language/invalid-variable-file";
import { missingValue } from "../language/missing-value";
import { unusedValue } from "../language/unused-value";
import type { Rule } from "../rule";

export const INPUTS: readonly Rule[] = [
  invalidVariableFile,
  inputType,
  unusedValue,
  missingValue,
  failedCondition,
  invalidTest,
];

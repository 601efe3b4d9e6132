import type { Rule } from "../rule";
import { invalidValue } from "./invalid-value";
import { missingArgument } from "./missing-argument";
import { missingInput } from "./missing-input";
import { removedArgument } from "./removed-argument";
import { removedType } from "./removed-type";
import { unknownFunction } from "./unknown-function";
import { unknownName } from "./unknown-name";
import { unknownType } from "./unknown-type";

export const SCHEMA_RULES: readonly Rule[] = [
  removedArgument,
  removedType,
  unknownName,
  unknownType,
  invalidValue,
  unknownFunction,
  missingArgument,
  missingInput,
];

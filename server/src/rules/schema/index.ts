import type { Rule } from "../rule";
import { invalidValue } from "./invalid-value";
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
];

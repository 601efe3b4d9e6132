import { droppedAttribute } from "../language/dropped-attribute";
import { invalidCall } from "../language/invalid-call";
import { invalidInstances } from "../language/invalid-instances";
import { invalidTemplate } from "../language/invalid-template";
import { missingFile } from "../language/missing-file";
import { missingKey } from "../language/missing-key";
import { nullValue } from "../language/null-value";
import { sensitiveValue } from "../language/sensitive-value";
import { wrongType } from "../language/wrong-type";
import type { Rule } from "../rule";
import { computedArgument } from "../schema/computed-argument";

export const EXPRESSIONS: readonly Rule[] = [
  wrongType,
  nullValue,
  missingKey,
  invalidCall,
  invalidInstances,
  missingFile,
  invalidTemplate,
  sensitiveValue,
  droppedAttribute,
  computedArgument,
];

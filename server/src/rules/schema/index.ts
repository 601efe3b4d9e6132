import type { Rule } from "../rule";
import { removedArgument } from "./removed-argument";
import { unknownFunction } from "./unknown-function";

export const SCHEMA_RULES: readonly Rule[] = [removedArgument, unknownFunction];

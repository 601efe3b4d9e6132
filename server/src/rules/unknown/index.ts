import type { Rule } from "../rule";

export const UNKNOWN_RULES: readonly Rule[] = [];

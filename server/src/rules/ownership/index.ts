import type { Rule } from "../rule";

export const OWNERSHIP_RULES: readonly Rule[] = [];

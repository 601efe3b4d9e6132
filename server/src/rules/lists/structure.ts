import type { Rule } from "../rule";

export const STRUCTURE: readonly Rule[] = [];

import type { Rule } from "../rule";

export const EXPRESSIONS: readonly Rule[] = [];

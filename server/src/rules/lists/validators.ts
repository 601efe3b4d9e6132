import type { Rule } from "../rule";

export const VALIDATORS: readonly Rule[] = [];

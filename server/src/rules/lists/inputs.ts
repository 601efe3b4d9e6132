import type { Rule } from "../rule";

export const INPUTS: readonly Rule[] = [];

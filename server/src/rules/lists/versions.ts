import type { Rule } from "../rule";

export const VERSIONS: readonly Rule[] = [];

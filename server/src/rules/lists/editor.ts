import type { Rule } from "../rule";

export const EDITOR: readonly Rule[] = [];

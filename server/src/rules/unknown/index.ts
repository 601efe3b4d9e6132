import type { Rule } from "../rule";
import { waitsForApply } from "./waits-for-apply";

export const UNKNOWN_RULES: readonly Rule[] = [waitsForApply];

import type { Rule } from "../rule";
import { exclusiveBlocks } from "./exclusive-blocks";
import { falseConflict } from "./false-conflict";

export const CONFLICT_RULES: readonly Rule[] = [exclusiveBlocks, falseConflict];

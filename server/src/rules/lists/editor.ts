import type { Rule } from "../rule";
import { deprecated } from "../schema/deprecated";

export const EDITOR: readonly Rule[] = [deprecated];

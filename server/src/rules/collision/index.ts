import type { Rule } from "../rule";
import { sharedObject } from "./shared-object";

export const COLLISION_RULES: readonly Rule[] = [sharedObject];

import type { Rule } from "../rule";
import { collapsedBlocks } from "./collapsed-blocks";
import { declaredTwice } from "./declared-twice";
import { repeatedKey } from "./repeated-key";
import { sharedObject } from "./shared-object";

export const COLLISION_RULES: readonly Rule[] = [
  sharedObject,
  declaredTwice,
  collapsedBlocks,
  repeatedKey,
];

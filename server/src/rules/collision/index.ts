import type { Rule } from "../rule";
import { collapsedBlocks } from "./collapsed-blocks";
import { declaredTwice } from "./declared-twice";
import { destroysSurvivor } from "./destroys-survivor";
import { repeatedKey } from "./repeated-key";
import { sharedObject } from "./shared-object";

export const COLLISION_RULES: readonly Rule[] = [
  sharedObject,
  declaredTwice,
  destroysSurvivor,
  collapsedBlocks,
  repeatedKey,
];

import type { Rule } from "../rule";
import { blockForArgument } from "./block-for-argument";
import { countInBlock } from "./count-in-block";
import { dynamicMetaBlock } from "./dynamic-meta-block";
import { dynamicOnArgument } from "./dynamic-on-argument";
import { forkedProvider } from "./forked-provider";
import { listForBlock } from "./list-for-block";
import { listInBlock } from "./list-in-block";
import { needlessBlockHelper } from "./needless-helper";
import { partialObjects } from "./partial-objects";
import { repeatedBlocks } from "./repeated-blocks";

export const BLOCKS_RULES: readonly Rule[] = [
  countInBlock,
  listInBlock,
  listForBlock,
  blockForArgument,
  dynamicOnArgument,
  dynamicMetaBlock,
  partialObjects,
  forkedProvider,
  needlessBlockHelper,
  repeatedBlocks,
];

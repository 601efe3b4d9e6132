import type { Rule } from "../rule";
import { countInBlock } from "./count-in-block";
import { forkedProvider } from "./forked-provider";
import { listForBlock } from "./list-for-block";
import { listInBlock } from "./list-in-block";
import { needlessBlockHelper } from "./needless-helper";
import { repeatedBlocks } from "./repeated-blocks";

export const BLOCKS_RULES: readonly Rule[] = [
  countInBlock,
  listInBlock,
  listForBlock,
  forkedProvider,
  needlessBlockHelper,
  repeatedBlocks,
];

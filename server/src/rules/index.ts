import { countInBlock } from "./blocks/count-in-block";
import { forkedProvider } from "./blocks/forked-provider";
import { listForBlock } from "./blocks/list-for-block";
import { listInBlock } from "./blocks/list-in-block";
import { needlessBlockHelper } from "./blocks/needless-helper";
import { repeatedBlocks } from "./blocks/repeated-blocks";
import { sharedObject } from "./collision/shared-object";
import { exclusiveBlocks } from "./conflict/exclusive-blocks";
import { falseConflict } from "./conflict/false-conflict";
import { hiddenByHash } from "./ignored/hidden-by-hash";
import { lastBlockRemoved } from "./ignored/last-block-removed";
import { limitReached } from "./meta/limit-reached";
import { unreadFile } from "./meta/unread-file";
import type { Rule } from "./rule";
import { removedArgument } from "./schema/removed-argument";
import { unknownFunction } from "./schema/unknown-function";
import { guessedAddress } from "./splat/guessed-address";
import { needlessSplatHelper } from "./splat/needless-helper";
import { nestedAttribute } from "./splat/nested-attribute";
import { invalidSyntax } from "./syntax/invalid";

export const RULES: readonly Rule[] = [
  sharedObject,
  countInBlock,
  listInBlock,
  listForBlock,
  forkedProvider,
  needlessBlockHelper,
  repeatedBlocks,
  hiddenByHash,
  lastBlockRemoved,
  nestedAttribute,
  needlessSplatHelper,
  guessedAddress,
  exclusiveBlocks,
  falseConflict,
  removedArgument,
  unknownFunction,
  invalidSyntax,
  unreadFile,
  limitReached,
];

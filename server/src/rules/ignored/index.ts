import type { Rule } from "../rule";
import { hiddenByHash } from "./hidden-by-hash";
import { lastBlockRemoved } from "./last-block-removed";

export const IGNORED_RULES: readonly Rule[] = [hiddenByHash, lastBlockRemoved];

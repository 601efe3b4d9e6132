import type { Rule } from "../rule";
import { argumentRemoved } from "./argument-removed";
import { hiddenByHash } from "./hidden-by-hash";
import { lastBlockRemoved } from "./last-block-removed";

export const IGNORED_RULES: readonly Rule[] = [hiddenByHash, lastBlockRemoved, argumentRemoved];

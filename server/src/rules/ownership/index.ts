import type { Rule } from "../rule";
import { authoritativeAndAdditive } from "./authoritative-and-additive";
import { inlineAndStandalone } from "./inline-and-standalone";
import { loneAuthoritative } from "./lone-authoritative";

export const OWNERSHIP_RULES: readonly Rule[] = [
  inlineAndStandalone,
  authoritativeAndAdditive,
  loneAuthoritative,
];

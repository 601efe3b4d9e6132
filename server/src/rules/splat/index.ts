import type { Rule } from "../rule";
import { guessedAddress } from "./guessed-address";
import { needlessSplatHelper } from "./needless-helper";
import { nestedAttribute } from "./nested-attribute";

export const SPLAT_RULES: readonly Rule[] = [nestedAttribute, needlessSplatHelper, guessedAddress];

import type { Rule } from "../rule";
import { refused } from "../value/refused";

export const VALIDATORS: readonly Rule[] = [refused];

import type { Rule } from "../rule";
import { undeclaredInput } from "./input";
import { undeclaredLocal } from "./local";
import { undeclaredModule } from "./module";
import { undeclaredOutput } from "./output";
import { undeclaredResource } from "./resource";
import { undeclaredVariable } from "./variable";

export const UNDECLARED_RULES: readonly Rule[] = [
  undeclaredVariable,
  undeclaredLocal,
  undeclaredResource,
  undeclaredModule,
  undeclaredOutput,
  undeclaredInput,
];

import { cycle } from "../language/cycle";
import { duplicate } from "../language/duplicate";
import { invalidAddress } from "../language/invalid-address";
import { invalidArgument } from "../language/invalid-argument";
import { invalidBlock } from "../language/invalid-block";
import { invalidName } from "../language/invalid-name";
import { invalidOverride } from "../language/invalid-override";
import { invalidReference } from "../language/invalid-reference";
import { invalidType } from "../language/invalid-type";
import { legacySyntax } from "../language/legacy-syntax";
import { moduleSource } from "../language/module-source";
import { newerFeature } from "../language/newer-feature";
import { providerConfiguration } from "../language/provider-configuration";
import { versionConflict } from "../language/version-conflict";
import type { Rule } from "../rule";

export const STRUCTURE: readonly Rule[] = [
  invalidBlock,
  invalidArgument,
  invalidName,
  invalidType,
  invalidReference,
  invalidAddress,
  invalidOverride,
  duplicate,
  cycle,
  moduleSource,
  providerConfiguration,
  versionConflict,
  newerFeature,
  legacySyntax,
];

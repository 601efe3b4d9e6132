/** Whether the program that runs a module has a part of the language. */
import {
  type Availability,
  firstVersion,
  isAvailable,
  type ToolVersion,
} from "../../knowledge/language/availability";
import { allows, isAtLeast, showVersion } from "../../modules/constraints";
import { needsModern } from "../../modules/dialect";
import type { Question } from "../../modules/observation";
import { LOCK_FILE } from "../../modules/pins";
import { terraformRequirements } from "../../modules/requirements";
import { blocksOf } from "../../syntax/query";
import type { ModuleAnalysis } from "../module-analysis";

/** The first releases whose language we do not know. */
const FIRST_UNKNOWN = { Terraform: "1.16.0", OpenTofu: "1.13.0" } as const;
const FIRST_OPENTOFU = "1.6.0";
const ASSUMED_OPENTOFU: ToolVersion = { tool: "OpenTofu", version: "1.11.5" };
const LAST_LEGACY = "0.11.14";
const ANY_LATER = "1.999.0";

/** Why a module cannot use something. */
export interface Lack {
  /** False where a program that has it may be the one that runs the module. */
  readonly isSure: boolean;
  /** Such as "Terraform 1.3 or later". */
  readonly needs: string;
  /** Whether no version of the module's own program has it. */
  readonly needsOtherTool: boolean;
}

export function supports(context: ModuleAnalysis, availability: Availability | undefined): boolean {
  return availability === undefined || isAvailable(availability, toolOf(context));
}

export function lackOf(
  context: ModuleAnalysis,
  availability: Availability | undefined,
): Lack | undefined {
  if (availability === undefined || supports(context, availability)) return undefined;
  const { tool, tools } = context.versions;
  const mayBeOpenTofu = isToolAssumed(context) && isAvailable(availability, ASSUMED_OPENTOFU);
  if (mayBeOpenTofu && isEncrypted(context)) return undefined;
  const isSure =
    !mayBeOpenTofu &&
    !tools.some((pinned) => isAvailable(availability, pinned)) &&
    !(mayBeLater(context) && isAvailable(availability, { tool, version: ANY_LATER }));
  const needsOtherTool = availability[tool] === undefined;
  const other = tool === "Terraform" ? "OpenTofu" : "Terraform";
  const needed = needsOtherTool ? other : tool;
  return {
    isSure,
    needsOtherTool,
    needs: `${needed} ${firstVersion(availability, needed)} or later`,
  };
}

/** Then a name that we do not know may be new. */
export function isNewerThanKnown({ versions }: ModuleAnalysis): boolean {
  return versions.atLeast(FIRST_UNKNOWN[versions.tool]);
}

/** Whether 0.11 can read the module, and neither a pin nor a constraint rules that out. */
export function mayBeLegacy(context: ModuleAnalysis): boolean {
  return (
    !isChosen(context) &&
    allowsVersion(context, LAST_LEGACY) &&
    !context.module.ask(hasModernSyntax)
  );
}

/** Whether nothing pins the version, and a stated constraint allows this one. */
export function isStatedToAllow(context: ModuleAnalysis, version: string): boolean {
  const isStated = context.versions.lineage.flatMap(terraformRequirements).length > 0;
  return isStated && !isChosen(context) && allowsVersion(context, version);
}

const hasModernSyntax: Question<boolean> = ({ files }) => needsModern(files);

/** Such as "Terraform 1.2.9, from .terraform-version". */
export function judgeOf({ versions: { tool, terraform } }: ModuleAnalysis): string {
  return `${tool} ${showVersion(terraform.version)}, ${terraform.reason}`;
}

/** A `required_version` that was written for Terraform may be older than OpenTofu. */
function toolOf({ versions: { tool, terraform } }: ModuleAnalysis): ToolVersion {
  const isTooOld = tool === "OpenTofu" && !isAtLeast(terraform.version, FIRST_OPENTOFU);
  return { tool, version: isTooOld ? FIRST_OPENTOFU : terraform.version };
}

function isChosen({ versions }: ModuleAnalysis): boolean {
  return versions.terraform.source === "setting" || versions.terraform.source === "pin";
}

function allowsVersion({ versions }: ModuleAnalysis, version: string): boolean {
  return versions.lineage
    .flatMap(terraformRequirements)
    .every(({ clauses }) => allows(clauses, version));
}

function mayBeLater(context: ModuleAnalysis): boolean {
  return !isChosen(context) && allowsVersion(context, ANY_LATER);
}

/** Whether nothing says that Terraform, and not OpenTofu, runs the module. */
function isToolAssumed(context: ModuleAnalysis): boolean {
  const { versions, project } = context;
  if (versions.tool !== "Terraform" || isChosen(context) || !versions.atLeast("1.8")) return false;
  return !versions.lineage.some(({ folder }) =>
    project.files.list(folder).files.includes(LOCK_FILE),
  );
}

/** Only OpenTofu has that block, and nobody writes it by mistake. */
function isEncrypted({ versions }: ModuleAnalysis): boolean {
  return versions.lineage
    .flatMap((module) => module.blocks("terraform"))
    .some(({ block }) => blocksOf(block, "encryption").length > 0);
}

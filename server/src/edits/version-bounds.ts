import { allows, type Clause, isAtLeast, versionOf } from "../modules/constraints";
import { type Requirement, terraformRequirements } from "../modules/requirements";
import type { Versions } from "../modules/versions";
import { quoted } from "./code";
import type { Rewrite } from "./rewrite";

const LOWER_BOUNDS = new Set([">=", ">", "~>", "="]);

/** The `required_version`s of a module and its callers that state a lower bound under `version`. */
export function requirementsBelow({ lineage }: Versions, version: string): Requirement[] {
  return lineage.flatMap(terraformRequirements).filter(({ clauses }) => {
    const bounds = clauses.filter(({ operator }) => LOWER_BOUNDS.has(operator));
    return (
      bounds.length > 0 && bounds.every(({ numbers }) => !isAtLeast(versionOf(numbers), version))
    );
  });
}

/** Raises each lower bound to `version`, and returns the note that says so, if it had to. */
export function requireTerraform(rewrite: Rewrite, versions: Versions, version: string): string[] {
  const requirements = requirementsBelow(versions, version);
  for (const requirement of requirements) raiseTo(rewrite, requirement, version);
  return requirements.length > 0
    ? [`This raises required_version to ${version}, which the fix needs.`]
    : [];
}

/** Makes a constraint start at `version`, in the style in which it is written. */
export function raiseTo(
  rewrite: Rewrite,
  { file, literal, clauses }: Requirement,
  version: string,
): void {
  const wanted = version.split(".").map(Number);
  const others = clauses.filter(({ operator }) => !LOWER_BOUNDS.has(operator));
  // An upper bound that is in the way gives place to the narrowest range that still makes sense.
  const parts = allows(others, versionOf(wanted))
    ? clauses.map((clause) => raiseClause(clause, wanted))
    : [`~> ${wanted.slice(0, 2).join(".")}`];
  rewrite.replace(file, literal, quoted([...new Set(parts)].join(", ")));
}

function raiseClause({ operator, numbers }: Clause, wanted: readonly number[]): string {
  if (!LOWER_BOUNDS.has(operator)) return `${operator} ${numbers.join(".")}`;
  if (operator === "=") return versionOf(wanted);
  if (operator !== "~>") return `>= ${wanted.join(".")}`;
  return `~> ${numbers.length === 3 ? versionOf(wanted) : wanted.slice(0, 2).join(".")}`;
}

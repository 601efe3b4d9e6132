import { parseVersion } from "../modules/constraints";
import type { VersionSettings } from "../modules/versions";
import { RULES, unusedSuppression } from "../rules";
import { familyOf, SEVERITIES, type Severity } from "../rules/rule";
import { deprecated } from "../rules/schema/deprecated";

export type SeveritySetting = Severity | "off";

export interface Settings {
  /** By rule id or by family. */
  readonly severities: Readonly<Record<string, SeveritySetting>>;
  readonly versions: VersionSettings;
}

export const DEFAULT_SETTINGS: Settings = { severities: {}, versions: {} };

export const SEVERITY_SETTINGS: readonly SeveritySetting[] = [...SEVERITIES, "off"];

export const TOOLS = ["terraform", "opentofu"];

/** The ids and the families. */
export const RULE_NAMES = [...new Set(RULES.flatMap(({ id }) => [familyOf(id), id]))];

/** These fail a build only for those who ask for that by name. */
const TIDYING_UP = [unusedSuppression.id, deprecated.id];

export function severitySetFor(
  { severities }: Settings,
  ruleId: string,
): SeveritySetting | undefined {
  const ofFamily = severities[familyOf(ruleId)];
  const isSpared = TIDYING_UP.includes(ruleId) && (ofFamily === "error" || ofFamily === "warning");
  return severities[ruleId] ?? (isSpared ? undefined : ofFamily);
}

/** `upper` wins wherever it speaks: its family beats a rule of `lower`, and its tool the other tool. */
export function layered(lower: Settings, upper: Settings): Settings {
  const severities = Object.entries(lower.severities).filter(
    ([name]) => upper.severities[familyOf(name)] === undefined,
  );
  const hasTool = TOOLS.some((tool) => upper.versions[tool] !== undefined);
  const versions = Object.entries(lower.versions).filter(
    ([name]) => !(hasTool && TOOLS.includes(name)),
  );
  return {
    severities: { ...Object.fromEntries(severities), ...upper.severities },
    versions: { ...Object.fromEntries(versions), ...upper.versions },
  };
}

/** Reads what a user wrote. An entry that makes no sense is left out, with a complaint that names it. */
export function readSettings(written: unknown): { settings: Settings; complaints: string[] } {
  const sections = new Map(entriesOf(written));
  const complaints: string[] = [];
  const severities: Record<string, SeveritySetting> = {};
  for (const [name, value] of entriesOf(sections.get("severities"))) {
    const severity = SEVERITY_SETTINGS.find((candidate) => candidate === value);
    if (!RULE_NAMES.includes(name))
      complaints.push(`There is no rule or family ${JSON.stringify(name)}.`);
    else if (severity) severities[name] = severity;
    else complaints.push(`The severity of ${name} must be one of ${SEVERITY_SETTINGS.join(", ")}.`);
  }
  const versions: Record<string, string> = {};
  for (const [name, value] of entriesOf(sections.get("versions"))) {
    const version = typeof value === "string" ? parseVersion(value) : undefined;
    if (version !== undefined) versions[name] = version;
    else
      complaints.push(`The version of ${name} must be like "1.9.0", not ${JSON.stringify(value)}.`);
  }
  return { settings: { severities, versions }, complaints };
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

import { parseVersion } from "../modules/constraints";
import type { VersionSettings } from "../modules/versions";
import { RULES } from "../rules";
import { SEVERITIES, type Severity } from "../rules/rule";

export type SeveritySetting = Severity | "off";

export interface Settings {
  /** By rule id or by family. */
  readonly severities: Readonly<Record<string, SeveritySetting>>;
  readonly versions: VersionSettings;
}

export const DEFAULT_SETTINGS: Settings = { severities: {}, versions: {} };

const SEVERITY_SETTINGS: readonly SeveritySetting[] = [...SEVERITIES, "off"];

export function familyOf(ruleId: string): string {
  return ruleId.split("/", 1)[0] ?? ruleId;
}

export function severitySetFor(
  { severities }: Settings,
  ruleId: string,
): SeveritySetting | undefined {
  return severities[ruleId] ?? severities[familyOf(ruleId)];
}

/** Reads what a user wrote. An entry that makes no sense is left out, with a complaint that names it. */
export function readSettings(written: unknown): { settings: Settings; complaints: string[] } {
  const sections = new Map(entriesOf(written));
  const complaints: string[] = [];
  const severities: Record<string, SeveritySetting> = {};
  for (const [name, value] of entriesOf(sections.get("severities"))) {
    const severity = SEVERITY_SETTINGS.find((candidate) => candidate === value);
    const isRule = RULES.some(({ id }) => id === name || familyOf(id) === name);
    if (!isRule) complaints.push(`There is no rule or family ${JSON.stringify(name)}.`);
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

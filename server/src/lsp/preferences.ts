import { FEATURES } from "./capabilities";

/** The settings that concern only an editor. */
export interface Preferences {
  /** On or off, whether or not a peer has it. */
  readonly features: Readonly<Record<string, boolean>>;
  /** Empty where the user has not chosen. */
  readonly terraformPath: string;
}

export const DEFAULT_PREFERENCES: Preferences = { features: {}, terraformPath: "" };

/** An entry that makes no sense is left out, with a complaint that names it. */
export function readPreferences(written: unknown): {
  preferences: Preferences;
  complaints: string[];
} {
  const section = (written ?? {}) as Readonly<Record<string, unknown>>;
  const complaints: string[] = [];
  const features: Record<string, boolean> = {};
  for (const [name, value] of Object.entries(section["features"] ?? {})) {
    if (!FEATURES.includes(name)) complaints.push(`There is no feature ${JSON.stringify(name)}.`);
    else if (value === "on" || value === "off") features[name] = value === "on";
    else if (value !== "auto") complaints.push(`The feature ${name} must be auto, on or off.`);
  }
  const path = section["terraformPath"] ?? "";
  if (typeof path !== "string") complaints.push("terraformPath must be text.");
  const terraformPath = typeof path === "string" ? path.trim() : "";
  return { preferences: { features, terraformPath }, complaints };
}

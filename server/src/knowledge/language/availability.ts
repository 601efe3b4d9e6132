import { satisfies } from "../ranges";

/** The versions that have a part of the language, as a range for each tool. One that is left out never has it. */
export interface Availability {
  readonly Terraform?: string;
  readonly OpenTofu?: string;
}

export interface ToolVersion {
  readonly tool: keyof Availability;
  readonly version: string;
}

/** OpenTofu began as Terraform 1.6, with all that came before. */
export function since(terraform: string, openTofu = "1.6"): Availability {
  return { Terraform: `>=${terraform}`, OpenTofu: `>=${openTofu}` };
}

export function onlyTerraform(first: string): Availability {
  return { Terraform: `>=${first}` };
}

export function onlyOpenTofu(first: string): Availability {
  return { OpenTofu: `>=${first}` };
}

/** The first version of a tool that has it. */
export function firstVersion(
  availability: Availability,
  tool: keyof Availability,
): string | undefined {
  return /^>=(\S+)/.exec(availability[tool] ?? "")?.[1];
}

export function isAvailable(
  availability: Availability | undefined,
  { tool, version }: ToolVersion,
): boolean {
  if (availability === undefined) return true;
  const range = availability[tool];
  return range !== undefined && satisfies(version, range);
}

import { dirname, relative } from "pathe";
import { getOrCompute } from "../../common/memo";
import { pathFrom } from "../../modules/paths";
import { SEVERITIES, type Severity } from "../../rules/rule";
import type { SourceFile } from "../../syntax/source-file";
import { type Mistake, tooNew } from "./yaml-file";

export const BASELINE_FILE_NAME = ".faultline-baseline.jsonl";

const FORMAT_VERSION = 1;
const HEADER_KEY = "faultlineBaseline";
const CONFLICT_MARKER = /^(<{7}|={7}|>{7}|\|{7})/;

/** A finding that a team has decided to live with for now. */
export interface AcceptedFinding {
  /** Its module's. */
  readonly folder: string;
  /** Such as `aws_instance.web.ebs_block_device`. */
  readonly at: string;
  readonly rule: string;
  readonly severity: Severity;
  /** Where it did not hold everywhere, the environments in which it is accepted. */
  readonly environments?: readonly string[];
}

/**
 * The file of accepted findings.
 * Each line stands alone, so that git can merge two versions, and is repeated for each duplicate.
 */
export class BaselineFile {
  readonly mistakes: Mistake[] = [];
  private readonly byFolder = new Map<string, AcceptedFinding[]>();

  /** With no file, it is empty. */
  constructor(
    readonly path: string,
    readonly file: SourceFile | undefined,
  ) {
    if (file) this.read(file);
  }

  get entries(): AcceptedFinding[] {
    return [...this.byFolder.values()].flat();
  }

  entriesIn(folder: string): readonly AcceptedFinding[] {
    return this.byFolder.get(folder) ?? [];
  }

  /** The text of this file if it held these. The same entries give the same text, in any order. */
  textWith(entries: readonly AcceptedFinding[]): string {
    const linesByModule = new Map<string, string[]>();
    for (const { folder, at, rule, severity, environments } of entries) {
      const module = relative(dirname(this.path), folder) || ".";
      getOrCompute(linesByModule, module, () => []).push(
        JSON.stringify({ module, at, rule, severity, environments }),
      );
    }
    // Git takes changes to neighbouring lines for a conflict, so a blank line parts the modules.
    const paragraphs = [...linesByModule.values()].map((lines) => lines.sort().join("\n")).sort();
    return `${[JSON.stringify({ [HEADER_KEY]: FORMAT_VERSION }), ...paragraphs].join("\n\n")}\n`;
  }

  private read(file: SourceFile): void {
    if (file.refusal !== undefined) {
      const message = `It was not read: ${file.refusal}.`;
      this.mistakes.push({ file, span: { start: 0, end: 0 }, message });
    }
    let hasHeader = false;
    for (const { 0: line, index: start } of file.text.matchAll(/\S.*/g)) {
      const fields = fieldsIn(line);
      const problem = hasHeader ? this.add(line, fields) : problemWithHeader(fields);
      if (problem !== undefined) {
        this.mistakes.push({ file, span: { start, end: start + line.length }, message: problem });
        if (!hasHeader) return;
      }
      hasHeader = true;
    }
  }

  /** Returns what is wrong with the line, if it cannot be added. */
  private add(line: string, fields: Record<string, unknown>): string | undefined {
    if (CONFLICT_MARKER.test(line))
      return "A merge left this marker. Delete it, and keep the lines of both sides.";
    const { module, at, rule, environments } = fields;
    const severity = SEVERITIES.find((each) => each === fields["severity"]);
    if (
      typeof module !== "string" ||
      typeof at !== "string" ||
      typeof rule !== "string" ||
      !severity
    )
      return "Expected a JSON object with module, at, rule and severity.";
    if (environments !== undefined && !isListOfNames(environments))
      return "Expected a list of names for environments.";
    const folder = pathFrom(dirname(this.path), module);
    getOrCompute(this.byFolder, folder, () => []).push({
      folder,
      at,
      rule,
      severity,
      environments,
    });
    return undefined;
  }
}

function isListOfNames(field: unknown): field is string[] {
  return Array.isArray(field) && field.every((name) => typeof name === "string");
}

function problemWithHeader(fields: Record<string, unknown>): string | undefined {
  const version = fields[HEADER_KEY];
  if (version === FORMAT_VERSION) return undefined;
  return (
    tooNew(version, FORMAT_VERSION) ??
    `This is not a baseline file, which starts with {"${HEADER_KEY}":${FORMAT_VERSION}}.`
  );
}

function fieldsIn(line: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(line) as object) };
  } catch {
    return {};
  }
}

import { formatGitHub } from "./formats/github";
import { formatJson } from "./formats/json";
import { formatSarif } from "./formats/sarif";
import { formatText } from "./formats/text";
import { EXIT, exitCodeFor } from "./output";
import { type AnalysisFlags, Targets } from "./targets";

export const FORMATS = {
  text: formatText,
  json: formatJson,
  sarif: formatSarif,
  github: formatGitHub,
};

interface CheckFlags extends AnalysisFlags {
  readonly format: keyof typeof FORMATS;
  readonly exitZero?: boolean;
}

export function check(paths: readonly string[], flags: CheckFlags): void {
  const targets = new Targets(paths, flags);
  const findings = targets.findings();
  process.stdout.write(FORMATS[flags.format](findings, targets.folders.length));
  process.exitCode = flags.exitZero ? EXIT.clean : exitCodeFor(findings);
}

import { RULES } from "../rules";
import type { RuleContext } from "../rules/context";
import type { Fix, Report, Rule } from "../rules/rule";
import { SourceFile } from "../syntax/source-file";
import type { Dialect } from "../syntax/tree";
import type { Host } from "./host";
import { type Settings, severitySetFor } from "./settings";
import { isSuppressed } from "./suppressions";

export interface Finding extends Omit<Report, "fixes"> {
  readonly rule: Rule;
  readonly dialect: Dialect;
  /** The best first. Each parses at least as well as the text that it changes. */
  fixes(): readonly Fix[];
}

export function runRules(context: RuleContext, settings: Settings, host: Host): Finding[] {
  const { dialect, folder } = context.module;
  const findings = RULES.flatMap((rule) => {
    const chosen = severitySetFor(settings, rule.id);
    if (chosen === "off") return [];
    // A crash costs one rule on one module.
    const guarded = <T>(work: () => Iterable<T>): T[] => {
      try {
        return [...work()];
      } catch (error) {
        host.logError(
          `${rule.id} failed in ${folder}: ${error instanceof Error ? error.stack : String(error)}`,
        );
        return [];
      }
    };
    return guarded(() => rule.check(context))
      .filter((report) => !isSuppressed(rule.id, report, dialect))
      .map((report): Finding => {
        let fixes: Fix[] | undefined;
        const findFixes = (): Fix[] => guarded(() => soundFixes(report, dialect));
        return {
          ...report,
          rule,
          dialect,
          severity: chosen ?? report.severity,
          fixes: () => (fixes ??= findFixes()),
        };
      });
  });
  return findings.sort(
    (a, b) => a.file.path.localeCompare(b.file.path, "en") || a.span.start - b.span.start,
  );
}

function soundFixes(report: Report, dialect: Dialect): Fix[] {
  // Fixes write native syntax.
  if (report.file.isJson) return [];
  const fixes = (report.fixes?.() ?? []).filter((fix) => fix !== undefined);
  for (const { file, newText } of fixes.flatMap((fix) => fix.changes)) {
    const { problems } = new SourceFile(file.path, newText).tree(dialect);
    if (problems.length > file.tree(dialect).problems.length) {
      throw new Error(`A fix would break ${file.path}: ${problems[0]?.message}`);
    }
  }
  return fixes;
}

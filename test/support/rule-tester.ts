import { expect } from "vitest";
import { findInputFolders } from "../../server/src/analysis/environments/input-files";
import { findModuleFolders } from "../../server/src/modules/call-graph";
import type { Finding } from "../../server/src/workspace/findings";
import type { Workspace } from "../../server/src/workspace/workspace";
import { type Files, memoryWorkspace, ROOT, type WorkspaceFixture } from "./memory-host";

const MARK = /«|»/g;

/** One text stands for `main.tf`. */
export type Source = string | Files;

export function filesOf(source: Source): Files {
  return typeof source === "string" ? { "main.tf": source } : source;
}

export function mapFiles(files: Files, change: (text: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));
}

export function unmarked(source: Source): Files {
  return mapFiles(filesOf(source), (text) => text.replace(MARK, ""));
}

export function findingsIn(workspace: Workspace): Finding[] {
  const { files } = workspace;
  const folders = new Set([...findModuleFolders(files, ROOT), ...findInputFolders(files, ROOT)]);
  return [...folders].flatMap((folder) => workspace.check(folder));
}

/**
 * Asserts that one rule reports exactly the ranges that are marked «like this», and returns its
 * findings. Code with no mark must give none.
 */
export function testerFor(ruleId: string) {
  return (source: Source, fixture?: WorkspaceFixture): Finding[] => {
    const files = unmarked(source);
    const all = findingsIn(memoryWorkspace(files, fixture));
    const findings = all.filter(({ rule }) => rule.id === ruleId);
    const marked = Object.entries(files).map(([name, text]) => {
      const own = findings.filter(({ file }) => file.path === `${ROOT}/${name}`);
      return [name, withMarks(text, own)];
    });
    expect(Object.fromEntries(marked)).toEqual(filesOf(source));
    // A slip in a fixture would make any rule quiet.
    if (ruleId !== "syntax/invalid" && findings.length === 0) {
      expect(all.filter(({ rule }) => rule.id === "syntax/invalid")).toEqual([]);
    }
    return findings;
  };
}

export function titlesOf(finding: Finding): string[] {
  return finding.fixes().map(({ title }) => title);
}

/** The first file that the finding's best fix changes. */
export function fixedText(finding: Finding): string {
  return finding.fixes()[0].changes[0].newText;
}

export function withMarks(text: string, findings: Finding[]): string {
  return findings.reduceRight(
    (marked, { span: { start, end } }) =>
      `${marked.slice(0, start)}«${marked.slice(start, end)}»${marked.slice(end)}`,
    text,
  );
}

import { dirname } from "pathe";
import { expect } from "vitest";
import type { Finding } from "../../server/src/workspace/findings";
import { type Files, memoryWorkspace, ROOT } from "./memory-host";

export function allOf(finding: Finding) {
  const { rule, severity, message, file, span, related = [], proof } = finding;
  return {
    head: `${rule.id} ${severity} ${file.path}:${span.start}-${span.end} ${message}`,
    related: related.map((other) => `${other.file.path}:${other.span.start} ${other.message}`),
    proof,
    fixes: finding.fixes().map(({ title, changes }) => [title, changes.map((c) => c.newText)]),
  };
}

/**
 * Edits a workspace through the versions and back, and holds each check against a fresh one. Returns the
 * findings of each version. `before` is the git revision.
 */
export function expectFreshFindings(versions: readonly Files[], before?: Files): Finding[][] {
  const names = Object.keys(versions[0]);
  const folders = [...new Set(names.map((name) => dirname(`${ROOT}/${name}`)))];
  const workspace = memoryWorkspace(versions[0], { before });
  const found = [...versions, ...versions.toReversed().slice(1)].map((files) => {
    for (const name of names) workspace.setBuffer(`${ROOT}/${name}`, files[name]);
    const fresh = workspace.fork();
    const findings = folders.flatMap((folder) => workspace.check(folder));
    expect(findings.map(allOf)).toEqual(folders.flatMap((each) => fresh.check(each)).map(allOf));
    return findings;
  });
  return found.slice(0, versions.length);
}

import { dirname } from "pathe";
import { expect } from "vitest";
import { memoised } from "../../server/src/common/memo";
import type { Finding } from "../../server/src/workspace/findings";
import type { Workspace } from "../../server/src/workspace/workspace";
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

/** Queries record what they read only once an edit has followed a check. */
export function startRecording(workspace: Workspace, folder: string) {
  workspace.check(folder);
  workspace.diskChanged(`${folder}/absent.tf`);
}

/**
 * Edits a workspace through the versions and back, and holds each check against a workspace built afresh from text. Returns the
 * findings of each version. `before` is the git revision.
 */
export function expectFreshFindings(versions: readonly Files[], before?: Files): Finding[][] {
  const names = [...new Set(versions.flatMap((files) => Object.keys(files)))];
  const folders = [...new Set(names.map((name) => dirname(`${ROOT}/${name}`)))];
  const disk: Record<string, string> = { ...versions[0] };
  const workspace = memoryWorkspace(disk, { before });
  startRecording(workspace, folders[0]);
  const expected = memoised((files: Files) => {
    const fresh = memoryWorkspace(files, { before });
    return folders.flatMap((folder) => fresh.check(folder)).map(allOf);
  });
  const found = [...versions, ...versions.toReversed().slice(1)].map((files) => {
    for (const name of names.filter((each) => files[each] !== disk[each])) {
      if (name in files) disk[name] = files[name];
      else delete disk[name];
      // An edit comes from the editor, which reuses trees; a new or deleted file from the disk.
      workspace.setBuffer(`${ROOT}/${name}`, files[name]);
      if (!(name in files)) workspace.diskChanged(`${ROOT}/${name}`);
    }
    const findings = folders.flatMap((folder) => workspace.check(folder));
    expect(findings.map(allOf)).toEqual(expected(files));
    return findings;
  });
  return found.slice(0, versions.length);
}

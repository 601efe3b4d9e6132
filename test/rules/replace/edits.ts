import { expect } from "vitest";
import { findModuleFolders } from "../../../server/src/modules/call-graph";
import { fixModule } from "../../../server/src/workspace/fixing";
import { actionsIn, previewOfEdit, revisions } from "../../features/plan-preview/previews";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";
import { findingsIn, type Source, testerFor, unmarked } from "../../support/rule-tester";

/** For code in which `‹old|new›` marks each edit, and «this» each range that the rule reports. */
export function editTesterFor(ruleId: string) {
  return (marked: Source) => {
    const [before, after] = revisions(marked);
    return testerFor(ruleId)(after, { before: unmarked(before) });
  };
}

/** The rules of the family that report anything. */
export function rulesFiringOn(marked: Source): string[] {
  const [before, after] = revisions(unmarked(marked));
  return findingsIn(memoryWorkspace(after, { before }))
    .map(({ rule }) => rule.id)
    .filter((id) => id.startsWith("replace/"));
}

/** Applies all fixes, and expects no warning of the family after them. */
export function fixed(marked: Source) {
  const [before, after] = revisions(unmarked(marked));
  const workspace = memoryWorkspace(after, { before });
  for (const folder of findModuleFolders(workspace.files, ROOT))
    fixModule(workspace, folder, { unsafe: true });
  const left = findingsIn(workspace).filter(
    ({ rule, severity }) => rule.id.startsWith("replace/") && severity === "warning",
  );
  expect(left.map((each) => [each.message, each.withheldFixes?.()])).toEqual([]);
  const files: Files = Object.fromEntries(
    Object.keys(after).map((name) => [name, workspace.files.read(`${ROOT}/${name}`)!.text]),
  );
  const moves = Object.entries(files).flatMap(([name, text]) =>
    [...text.matchAll(/moved \{\s*from += (.*?)\s+to += (.*?)\s*\}/g)].map(
      ([, from, to]) => `${name === "main.tf" ? "" : `${name}: `}${from} > ${to}`,
    ),
  );
  return { before, files, moves, actions: () => actionsIn(previewOfEdit(before, files)) };
}

export function bucket(label: string, name: string, more = ""): string {
  return `
resource "aws_s3_bucket" ${label.includes('"') ? label : `"${label}"`} {
  bucket = ${name}
  ${more}
}
`;
}

export function moved(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}\n`;
}

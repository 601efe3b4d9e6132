import { describe, expect, it } from "vitest";
import { findModuleFolders } from "../../server/src/modules/call-graph";
import type { Finding } from "../../server/src/workspace/findings";
import { fixModule } from "../../server/src/workspace/fixing";
import type { Workspace } from "../../server/src/workspace/workspace";
import { CASES, type Mark } from "../support/cases";
import { memoryWorkspace, ROOT } from "../support/memory-host";

describe.each(CASES)("$name", ({ name, files, marks, fixed, before, quickFix, afterFix }) => {
  const wanted = new Set(marks.flatMap(({ families }) => families));
  const isWanted = (finding: Finding): boolean => wanted.has(familyOf(finding));

  if (name.startsWith("ok-")) {
    it("is quiet", () => {
      expect(marks).toEqual([]);
      expect(check(memoryWorkspace(files, { before })).filter(isLoud).map(summary)).toEqual([]);
    });
  } else {
    it("is found, with no error or warning of another family", () => {
      const findings = check(memoryWorkspace(files, { before }));
      const missed = marks.filter((mark) => !findings.some((finding) => meets(finding, mark)));
      const strays = findings.filter((finding) => isLoud(finding) && !isWanted(finding));
      expect(marks).not.toEqual([]);
      expect({ missed, strays: strays.map(summary) }).toEqual({ missed: [], strays: [] });
    });
  }

  if (fixed) {
    it("has a twin that is quiet", () => {
      expect(check(memoryWorkspace(fixed, { before })).filter(isLoud).map(summary)).toEqual([]);
    });
  }

  if (quickFix) {
    it("is mended", () => {
      const workspace = memoryWorkspace(files, { before });
      const applied = findModuleFolders(workspace.files, ROOT).flatMap(
        (folder) => fixModule(workspace, folder, { unsafe: true }).applied,
      );
      const left = check(workspace).filter(
        (finding) => isLoud(finding) || (finding.severity === "info" && isWanted(finding)),
      );
      const written = Object.keys(files)
        .map((path) => workspace.files.read(`${ROOT}/${path}`)!.text)
        .join("\n");

      expect(applied.length).toBeGreaterThan(0);
      expect(left.map(summary)).toEqual([]);
      expect(written).not.toContain("faultline-ignore");
      for (const pattern of afterFix) expect(written).toMatch(pattern);
    });
  }
});

function check(workspace: Workspace): Finding[] {
  return findModuleFolders(workspace.files, ROOT).flatMap((folder) => workspace.check(folder));
}

function meets(finding: Finding, { path, families, start, end }: Mark): boolean {
  return (
    finding.severity !== "hint" &&
    families.includes(familyOf(finding)) &&
    [finding, ...(finding.related ?? [])].some(
      ({ file, span }) =>
        file.path === `${ROOT}/${path}` && span.start >= start && span.start < end,
    )
  );
}

function familyOf({ rule }: Finding): string {
  return rule.id.split("/")[0];
}

function isLoud({ severity }: Finding): boolean {
  return severity === "error" || severity === "warning";
}

function summary({ rule, message }: Finding): string {
  return `${rule.id}: ${message}`;
}

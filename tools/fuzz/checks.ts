import assert from "node:assert/strict";
import { join } from "pathe";
import { PLAN_FORMATS } from "../../server/src/cli/plan";
import { formatPreviewText } from "../../server/src/cli/formats/preview";
import { formatPreviewJson } from "../../server/src/cli/formats/preview-json";
import { planPreviewOf } from "../../server/src/features/plan-preview";
import { reviewPlan } from "../../server/src/features/plan-review";
import { previewOf } from "../../server/src/features/plan-preview/listing";
import { firstSyntaxError } from "../../server/src/node/hcl2json";
import { readPlan } from "../../server/src/plan/reading/plan";
import type { Review } from "../../server/src/plan/review";
import { SourceFile } from "../../server/src/syntax/source-file";
import { fixModule } from "../../server/src/workspace/fixing";
import { objectionTo } from "../../server/src/workspace/reference-syntax";
import type { Workspace } from "../../server/src/workspace/workspace";
import { memoryWorkspace, ROOT } from "../../test/support/memory-host";
import { rangeFault } from "../../test/syntax/invariants";
import type { ModuleTrial, PlanTrial, Trial } from "./trials";

/** What a trial got as far as, to show that the checks are reached. */
export type Reached =
  | "valid files"
  | "invalid files"
  | "findings"
  | "fixes offered"
  | "fixes applied"
  | "plans reviewed"
  | "plans refused"
  | "plans with secrets";

/** The recorded plans start each secret with this. */
const SECRET = "FAKE-";

/** Rejects at the first fault. The workspace throws where a rule or a fix crashes. */
export async function check(trial: Trial): Promise<Reached[]> {
  if ("plan" in trial) return checkPlan(trial);
  return [...(await checkSyntax(trial)), ...(await checkModule(trial))];
}

async function checkSyntax({ files, changed }: ModuleTrial): Promise<Reached[]> {
  const file = new SourceFile(changed, files[changed] ?? "");
  if (file.isJson) return [];
  for (const dialect of ["modern", "legacy"] as const)
    assert.equal(rangeFault(file.text, file.tree(dialect)), undefined);
  const [ours] = file.tree("modern").problems;
  const theirs = await firstSyntaxError(file.text);
  assert(!ours === !theirs, `Only one parser objects: ${(ours ?? theirs)?.message}`);
  return [ours ? "invalid files" : "valid files"];
}

async function checkModule({ files, before, folder }: ModuleTrial): Promise<Reached[]> {
  const workspace = memoryWorkspace(files, { before, host: { checkSyntax: firstSyntaxError } });
  const root = join(ROOT, folder);
  const findings = workspace.check(root);
  for (const { rule, file, span } of findings) {
    const isInFile = span.start >= 0 && span.start <= span.end && span.end <= file.text.length;
    assert(isInFile, `${rule.id} has a range outside its file`);
  }
  const fixes = findings.flatMap((finding) => finding.fixes());
  const { dialect } = workspace.project.module(root);
  for (const { changes } of fixes)
    assert.equal(await objectionTo(workspace.host, changes, dialect), undefined);

  for (const format of [formatPreviewText, formatPreviewJson])
    format(previewOf(workspace.project, root));
  writtenOut(planPreviewOf(workspace, root, { variables: [] }, { isSinceHead: true }).review);

  return [
    ...findings.map((): Reached => "findings"),
    ...fixes.map((): Reached => "fixes offered"),
    ...(await checkFixing(workspace, root)),
  ];
}

/** `fixModule` throws where the fixes do not come to an end. */
async function checkFixing(workspace: Workspace, root: string): Promise<Reached[]> {
  const { applied, changes } = fixModule(workspace, root, { unsafe: true });
  const { dialect } = workspace.project.module(root);
  assert.equal(await objectionTo(workspace.host, changes, dialect), undefined);
  return applied.map(() => "fixes applied");
}

function checkPlan({ plan, files, folder, hasMasksIntact }: PlanTrial): Reached[] {
  if (isRefused(plan)) return ["plans refused"];
  const workspace = memoryWorkspace(files);
  const written = [undefined, join(ROOT, folder)]
    .map((source) => writtenOut(reviewPlan(plan, { workspace, folder: source })))
    .join("");
  if (!hasMasksIntact || !plan.includes(SECRET)) return ["plans reviewed"];
  assert(!written.includes(SECRET), "A secret is shown");
  return ["plans reviewed", "plans with secrets"];
}

/** Only the first step of reading may refuse a plan, and only in words of our own. */
function isRefused(plan: string): boolean {
  try {
    readPlan(plan);
    return false;
  } catch (error) {
    const isForUser =
      error instanceof Error && error.name === "Error" && /^This .*\.$/.test(error.message);
    if (!isForUser || error.message.includes(SECRET)) throw error;
    return true;
  }
}

function writtenOut(review: Review): string {
  const texts = Object.values(PLAN_FORMATS).map((format) => format(review));
  return [JSON.stringify(review), ...texts].join("\n");
}

import { join } from "node:path";

/** These hold in the bundle that tools/build.ts writes to dist/. */
export const FACTS_FOLDER = join(__dirname, "facts");
export const REFERENCE_WORKER = join(__dirname, "reference", "worker.js");

export function rulePagePath(ruleId: string): string {
  return join(__dirname, "..", "docs", "rules", `${ruleId}.md`);
}

import { defineConfig } from "vitest/config";

/** These tools run under Vitest, as they use the tests' scratch projects and stand-ins. Name one. */
export default defineConfig({
  test: {
    include: ["tools/ignored-edits/*.run.ts", "tools/{plan-comparison,planned}/run.ts"],
    testTimeout: 3_600_000,
    fileParallelism: false,
  },
});

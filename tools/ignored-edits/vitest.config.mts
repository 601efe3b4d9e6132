import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tools/ignored-edits/*.run.ts"],
    testTimeout: 3_600_000,
    fileParallelism: false,
  },
});

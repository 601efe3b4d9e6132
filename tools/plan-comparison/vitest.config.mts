import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tools/plan-comparison/run.ts"], testTimeout: 600_000 },
});

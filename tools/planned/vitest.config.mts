import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tools/planned/run.ts"], testTimeout: 3_600_000 },
});

import { defineConfig } from "vitest/config";

/** These need Terraform, an editor or a packed build, and are slow for it. */
const SLOW_SUITES = ["terraform", "browser", "install"];

const setupFiles = ["test/support/setup.ts"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["editor", ...SLOW_SUITES].map((suite) => `test/${suite}/**`),
          setupFiles,
          // Node reads these certificates at each of some hundred starts, and no test here goes online.
          env: { NODE_EXTRA_CA_CERTS: "" },
          testTimeout: 30_000,
          maxWorkers: "100%",
          // Each file would otherwise read the facts and packs again.
          isolate: false,
        },
      },
      ...SLOW_SUITES.map((suite) => ({
        test: {
          name: suite,
          include: [`test/${suite}/**/*.test.ts`],
          setupFiles,
          // In CI the other two get only the time that the editor leaves them.
          testTimeout: suite === "browser" ? 240_000 : 600_000,
          hookTimeout: 600_000,
          // An editor misses key presses on a busy machine.
          maxWorkers: suite === "browser" ? 1 : "100%",
          // Its files share one editor.
          isolate: suite !== "browser",
          sequence: { groupOrder: suite === "browser" ? 2 : 1 },
          // The workbench can drop a key press while it starts.
          retry: suite === "browser" ? 1 : 0,
        },
      })),
    ],
  },
});

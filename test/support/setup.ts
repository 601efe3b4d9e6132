import { AsyncLocalStorage } from "node:async_hooks";
import { aroundEach, onTestFinished, type TestContext } from "vitest";
import { leaveCleanupTo } from "./cleanup";

/** Vitest's own hook cannot tell which of several concurrent tests calls it. */
const runningTest = new AsyncLocalStorage<TestContext["onTestFinished"]>();

// Beside a fixture, Vitest takes only a context that is destructured.
aroundEach((runTest, { onTestFinished: ownHook }) => runningTest.run(ownHook, runTest));

leaveCleanupTo((cleanup) => (runningTest.getStore() ?? onTestFinished)(cleanup));

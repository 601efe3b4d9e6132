import { AsyncLocalStorage } from "node:async_hooks";
import { aroundEach, onTestFinished, type TestContext } from "vitest";
import { leaveCleanupTo } from "./cleanup";

/** Vitest's own hook cannot tell which of several concurrent tests calls it. */
const runningTest = new AsyncLocalStorage<TestContext>();

aroundEach((runTest, context) => runningTest.run(context, runTest));

leaveCleanupTo((cleanup) => (runningTest.getStore()?.onTestFinished ?? onTestFinished)(cleanup));

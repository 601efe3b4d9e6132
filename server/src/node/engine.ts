/** What Faultline asks of V8. docs/performance.md has the effect. */
import { setFlagsFromString } from "node:v8";
import type { Script } from "node:vm";
import { sync as writeAtomically } from "write-file-atomic";

/** The main bundle, as it was loaded. */
export interface Bundle {
  readonly script: Script;
  readonly cachePath: string;
  /** The size of the code cache that V8 took; 0 if there was none, or it was refused. */
  readonly cachedBytes: number;
}

/** Later versions wait longer by themselves before they optimise, and lack the flag. */
const IS_NODE_20 = process.versions.v8.startsWith("11.3.");
const INTERRUPT_BUDGETS = { usual: 67_584, patient: 300_000 };

/** A cache is rewritten only for this much more code. */
const WORTHWHILE_GROWTH = 1.01;

/** Node 20 optimises so early that the compiler's threads take more from a check than they give back. */
export function optimiseLater(): void {
  setInterruptBudget(INTERRUPT_BUDGETS.patient);
}

/** Keeps all that has been compiled so far for the next start. Call it before `keepHeapSmall`. */
export function keepCompiledCode({ script, cachePath, cachedBytes }: Bundle): void {
  // A cache holds only under the flags with which it was made.
  setInterruptBudget(INTERRUPT_BUDGETS.usual);
  const code = script.createCachedData();
  optimiseLater();
  try {
    if (code.length > cachedBytes * WORTHWHILE_GROWTH) writeAtomically(cachePath, code);
  } catch {
    // A read-only installation starts a little slower.
  }
}

/** V8 lets garbage grow to several times what is live, which suits a short run. A server stays for days. */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}

function setInterruptBudget(budget: number): void {
  if (IS_NODE_20) setFlagsFromString(`--interrupt-budget=${budget}`);
}

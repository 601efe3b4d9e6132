/** What Faultline asks of V8. docs/performance.md has the effect. */
import { setFlagsFromString } from "node:v8";
import type { Script } from "node:vm";
import { sync as writeAtomically } from "write-file-atomic";
import { CODE_CACHE } from "./installation";

/**
 * Node 20 optimises so early that the compiler's threads take more from a check than they give back.
 * Later versions wait longer by themselves, and lack the flag.
 */
export function optimiseLater(): void {
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1000000");
}

/** V8 lets garbage grow to several times what is live, which suits a short run. A server stays for days. */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}

/** Call before any flag is set, as a cache holds only under the flags with which it was made. */
export function keepCompiledCode(bundle: Script): void {
  try {
    writeAtomically(CODE_CACHE, bundle.createCachedData());
  } catch {
    // A read-only installation starts a little slower.
  }
}

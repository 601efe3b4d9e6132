/** What a server asks of V8. docs/performance.md has the effect. */
import { setFlagsFromString } from "node:v8";
import type { Script } from "node:vm";
import { sync as writeAtomically } from "write-file-atomic";
import { CODE_CACHE } from "./installation";

/** Call once the first check has compiled most of what any start needs. `uncached` is the main bundle. */
export function settleIn(uncached: Script | undefined): void {
  // A cache holds only under the flags with which it was made.
  if (uncached) keepCompiledCode(uncached);
  keepHeapSmall();
}

function keepCompiledCode(script: Script): void {
  try {
    writeAtomically(CODE_CACHE, script.createCachedData());
  } catch {
    // A read-only installation starts a little slower.
  }
}

/** V8 lets garbage grow to several times what is live, which suits a short run. A server stays for days. */
function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}

import { setFlagsFromString } from "node:v8";

/**
 * V8 lets garbage grow to several times what is live, which suits a short run. A server stays for days, and
 * any client may start it, so it sets these itself. docs/performance.md has what it then holds.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}

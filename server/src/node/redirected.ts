import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** For what a shell's `>` wrote, which in Windows PowerShell is UTF-16. A byte order mark decides, and is dropped. */
export function decodeRedirected(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

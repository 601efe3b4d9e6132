import type { Script } from "node:vm";
import type { Event } from "vscode-languageserver";
import { keepCompiledCode, keepHeapSmall, optimiseLater } from "../node/engine";

/** Lets the first diagnostics go out first. */
const SETTLING_DELAY_MS = 10;

/** Tunes the engine for a quick first check, and then for a long stay. */
export function warmUp(uncached: Script | undefined, onChecked: Event<void>): void {
  if (uncached === undefined) optimiseLater();
  const settle = (): void => {
    // By now most of what any start needs has been compiled.
    if (uncached) keepCompiledCode(uncached);
    optimiseLater();
    keepHeapSmall();
  };
  const firstCheck = onChecked(() => {
    firstCheck.dispose();
    setTimeout(settle, SETTLING_DELAY_MS);
  });
}

import type { Event } from "vscode-languageserver";
import { type Bundle, keepCompiledCode, keepHeapSmall, optimiseLater } from "../node/engine";

/** Lets the first diagnostics go out first. */
export const SETTLING_DELAY_MS = 10;

/** Tunes the engine for a quick first check, and then for a long stay. */
export function warmUp(bundle: Bundle, onChecked: Event<void>): void {
  optimiseLater();
  const firstCheck = onChecked(() => {
    firstCheck.dispose();
    setTimeout(() => {
      keepCompiledCode(bundle);
      keepHeapSmall();
    }, SETTLING_DELAY_MS);
  });
}

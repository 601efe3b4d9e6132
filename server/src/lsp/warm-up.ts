import type { Event } from "vscode-languageserver";
import { type Bundle, keepCompiledCode, tuneForServer } from "../node/engine";

/** Lets the first diagnostics go out first. */
export const SETTLING_DELAY_MS = 10;

/** Tunes the engine, and keeps what the first check has compiled. */
export function warmUp(bundle: Bundle, onChecked: Event<void>): void {
  tuneForServer();
  const firstCheck = onChecked(() => {
    firstCheck.dispose();
    setTimeout(() => keepCompiledCode(bundle), SETTLING_DELAY_MS);
  });
}

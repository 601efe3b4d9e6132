import { setTimeout as sleep } from "node:timers/promises";
import type { LanguageServer } from "./language-server";
import type { Edit } from "./subjects";
import { millisecondsFor } from "./timing";

const KEYSTROKES = 30;
const GAP_MS = 100;

/** The time from each keystroke to its diagnostics. */
export async function type(server: LanguageServer, edit: Edit): Promise<number[]> {
  const times: number[] = [];
  for (let keystroke = 1; keystroke <= KEYSTROKES; keystroke += 1) {
    await sleep(GAP_MS);
    const text = edit(server.original, keystroke);
    times.push(await millisecondsFor(() => server.change(text)));
  }
  return times;
}

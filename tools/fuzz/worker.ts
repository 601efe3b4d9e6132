/** Runs trials without end, and tells its parent of each before and after, so that a hang has a name. */
import { check, type Reached } from "./checks";
import { readSamples } from "./samples";
import { type Trial, trialAt } from "./trials";

export type Progress =
  | { readonly trial: Trial }
  | { readonly reached: readonly Reached[]; readonly fault?: string; readonly cpuSeconds: number };

function tell(progress: Progress): Promise<unknown> {
  return new Promise((resolve) => process.send?.(progress, resolve));
}

async function work(seed: number, first: number, corpus: string | undefined): Promise<void> {
  const samples = readSamples(corpus);
  for (let number = first; process.connected; number++) {
    const trial = trialAt(samples, seed, number);
    await tell({ trial });
    const start = process.cpuUsage();
    const outcome = await check(trial).then(
      (reached) => ({ reached }),
      (error: unknown) => ({ reached: [], fault: (error as Error).stack ?? String(error) }),
    );
    const { user, system } = process.cpuUsage(start);
    await tell({ ...outcome, cpuSeconds: (user + system) / 1e6 });
  }
}

const [seed, first, corpus] = process.argv.slice(2);
void work(Number(seed), Number(first), corpus);

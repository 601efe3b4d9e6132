import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ReferenceProblem } from "../workspace/host";

const IDLE_MILLISECONDS = 60_000;

/** HashiCorp's parser takes 60 MB, so it runs in a worker that starts on demand and ends when idle. */
export class ReferenceParser {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly workerPath: string) {}

  check(text: string): Promise<ReferenceProblem | undefined> {
    const answer = this.queue.then(() => this.ask(text));
    this.queue = answer.catch(() => this.stop());
    return answer;
  }

  private async ask(text: string): Promise<ReferenceProblem | undefined> {
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= new Worker(this.workerPath));
    worker.ref();
    worker.postMessage(text);
    const [problem] = (await once(worker, "message")) as [ReferenceProblem | undefined];
    worker.unref();
    this.idleTimer = setTimeout(() => this.stop(), IDLE_MILLISECONDS).unref();
    return problem;
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

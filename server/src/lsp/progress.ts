import type { Connection, WorkDoneProgressServerReporter } from "vscode-languageserver";

/** Tells the client how far a check of many modules is. With a client that cannot show it, does nothing. */
export class CheckProgress {
  private reporter: WorkDoneProgressServerReporter | undefined;
  private readonly startedAt = Date.now();
  private started = 0;

  /** A check that is over within `quietMs` shows nothing. */
  constructor(
    private readonly connection: Connection,
    private readonly options: { readonly quietMs: number; readonly isCancellable: boolean },
  ) {}

  get isCancelled(): boolean {
    return this.reporter?.token.isCancellationRequested ?? false;
  }

  /** Call before each module, with how many are left, that one included. */
  async starting(left: number): Promise<void> {
    const done = this.started++;
    if (this.reporter === undefined && left > 1 && this.isDue) await this.begin();
    const total = done + left;
    const percentage = Math.floor((100 * done) / total);
    this.reporter?.report(percentage, `${done + 1} of ${total} modules`);
  }

  end(): void {
    this.reporter?.done();
  }

  private get isDue(): boolean {
    return Date.now() - this.startedAt >= this.options.quietMs;
  }

  private async begin(): Promise<void> {
    // A client may refuse, which is no reason to stop checking.
    this.reporter = await this.connection.window.createWorkDoneProgress().catch(() => undefined);
    this.reporter?.begin("Faultline", 0, undefined, this.options.isCancellable);
  }
}

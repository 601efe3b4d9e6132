import type {
  CancellationToken,
  Connection,
  WorkDoneProgressServerReporter,
} from "vscode-languageserver";

/** Checks that follow a change show progress only where they last, as after a checkout. */
const QUIET_MS = 2000;

/** One stretch of checking, from its first module until none is left. */
interface Stretch {
  readonly startedAt: number;
  done: number;
  left: number;
  reporter?: Promise<WorkDoneProgressServerReporter | undefined>;
  /** Each is told whether the stretch came to its end, rather than being cancelled. */
  readonly followers: ((isComplete: boolean) => void)[];
}

/** Tells the client how far a check of many modules is. With a client that cannot show it, does nothing. */
export class CheckProgress {
  private stretch: Stretch | undefined;

  constructor(private readonly connection: Connection) {}

  /** Call whenever the number of modules that are left may have changed. */
  update(left: number): void {
    if (left === 0) return this.end();
    const stretch = (this.stretch ??= { startedAt: Date.now(), done: 0, left, followers: [] });
    const hasAdvanced = left < stretch.left;
    stretch.done += Math.max(0, stretch.left - left);
    stretch.left = left;
    if (hasAdvanced && Date.now() - stretch.startedAt >= QUIET_MS)
      stretch.reporter ??= this.begin(stretch);
    const { done } = stretch;
    const percentage = Math.floor((100 * done) / (done + left));
    void stretch.reporter?.then((reporter) =>
      reporter?.report(percentage, `${done + 1} of ${done + left} modules`),
    );
  }

  /** Shows the progress at once, with a way to cancel. Resolves to false if the user does. */
  follow(left: number, token: CancellationToken): Promise<boolean> {
    this.update(left);
    const { stretch } = this;
    if (stretch === undefined) return Promise.resolve(true);
    if (token.isCancellationRequested) return Promise.resolve(false);
    return new Promise((resolve) => {
      stretch.followers.push(resolve);
      token.onCancellationRequested(() => resolve(false));
      stretch.reporter ??= this.begin(stretch);
      this.update(left);
    });
  }

  private end(): void {
    const { stretch } = this;
    this.stretch = undefined;
    if (stretch === undefined) return;
    void Promise.resolve(stretch.reporter).then((reporter) => {
      reporter?.done();
      for (const follower of stretch.followers) follower(true);
    });
  }

  private async begin({ followers }: Stretch): Promise<WorkDoneProgressServerReporter | undefined> {
    // A client may refuse, which is no reason to stop checking.
    const reporter = await this.connection.window.createWorkDoneProgress().catch(() => undefined);
    reporter?.begin("Faultline", 0, undefined, followers.length > 0);
    reporter?.token.onCancellationRequested(() => followers.forEach((follower) => follower(false)));
    return reporter;
  }
}

import { letMessageIn } from "./turns";

/** How long typing must pause before the modules that an edit only bears on are checked. */
const PAUSE_MS = 200;

/** Orders the checks of modules that have an open file: one a turn, the edited one first. */
export class CheckQueue {
  private due: string[] = [];
  private readonly afterPause = new Set<string>();
  private pause: NodeJS.Timeout | undefined;
  private isWorking = false;
  private hasNewChanges = false;
  /** Nothing is checked before this. */
  ready = Promise.resolve();

  constructor(private readonly check: (folder: string) => void) {}

  add(folders: readonly string[]): void {
    this.due = [...new Set([...folders, ...this.due])];
    this.hasNewChanges = true;
    if (!this.isWorking) void this.work();
  }

  addAfterPause(folders: readonly string[]): void {
    for (const folder of folders) this.afterPause.add(folder);
    clearTimeout(this.pause);
    if (this.afterPause.size > 0)
      this.pause = setTimeout(() => this.add([...this.afterPause]), PAUSE_MS);
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.due.length > 0) {
      await this.ready;
      await this.quietTurn();
      const folder = this.due.shift();
      if (folder === undefined) continue;
      this.afterPause.delete(folder);
      this.check(folder);
    }
    this.isWorking = false;
  }

  /** The connection hands over one message a turn. Keystrokes that have piled up share one check. */
  private async quietTurn(): Promise<void> {
    do {
      this.hasNewChanges = false;
      await letMessageIn();
    } while (this.hasNewChanges);
  }
}

import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { version } from "../../../package.json";
import { writeFile } from "../../../server/src/node/write-files";
import type { Source } from "../../panel/messages";
import type { PreviewChoices } from "./preview-source";
import type { PlanResult } from "./read-plan";

/** The plan is apart, since it can be large and the view changes often. Neither holds a secret. */
export interface Stored {
  readonly view: {
    readonly folder: string;
    readonly source: Source;
    readonly choices: PreviewChoices;
  };
  readonly plan: { readonly folder: string; readonly result: PlanResult | undefined };
}

/** Keeps what the panel shows across a reload of the window, in a folder of its own. */
export class PanelStore {
  private writing = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** The user's choices outlive an upgrade. A plan does not, as another release's page had other needs. */
  async read<Name extends keyof Stored>(name: Name): Promise<Stored[Name] | undefined> {
    await this.writing;
    try {
      const text = await readFile(this.pathOf(name), "utf8");
      const file = JSON.parse(text) as { version: string; value: Stored[Name] };
      return name === "view" || file.version === version ? file.value : undefined;
    } catch {
      return undefined;
    }
  }

  write<Name extends keyof Stored>(name: Name, value: Stored[Name]): void {
    this.enqueue(() => {
      const content = JSON.stringify({ version, value });
      writeFile({ path: this.pathOf(name), content, mode: 0o600 });
    });
  }

  clear(): void {
    this.enqueue(() => rm(this.folder, { recursive: true, force: true }));
  }

  written(): Promise<void> {
    return this.writing;
  }

  private enqueue(work: () => Promise<void> | void): void {
    this.writing = this.writing.then(work).catch(this.onError);
  }

  private pathOf(name: keyof Stored): string {
    return join(this.folder, `${name}.json`);
  }
}

import type { CodeAction, RequestType } from "vscode-languageserver";
import type { PreviewVariable } from "../../../server/src/plan/preview";
import type { ReviewNote, SourcePlace } from "../../../server/src/plan/review";
import type { Notice } from "../../panel/messages";
import type { Remedy } from "./failures";

/** Sends a request to the language server. */
export type Ask = <Params, Result>(
  type: RequestType<Params, Result, void>,
  params: Params,
) => Promise<Result>;

/** The remedies that only open something in the editor. */
export type EditorRemedy = Exclude<
  Remedy,
  "giveVariables" | "changeValues" | "resetValues" | "init" | "retry"
>;

export interface ValueQuestion extends PreviewVariable {
  /** What was typed before, to be corrected. Never a secret. */
  readonly typed?: string;
}

/** All that the panel's logic needs of VS Code. A question gives undefined if the user backs out. */
export interface Editor {
  readonly ask: Ask;
  isTrusted(): boolean;
  /** The setting that names the program. */
  terraformPath(): string;
  titleOf(folder: string): string;
  log(line: string): void;
  warn(message: string): void;
  /** For a notice that the panel cannot show, as it is hidden or closed. */
  notify(notice: Notice): void;
  openLink(url: string): Promise<void>;
  /** The URIs of the files that have unsaved edits. */
  unsavedFiles(): string[];
  copy(text: string): Promise<void>;
  explain(rule: string): Promise<void>;
  reveal(place: SourcePlace): Promise<void>;
  takeFix(action: CodeAction): Promise<void>;
  /** Replaces the errors that are marked in the source. */
  markErrors(errors: readonly ReviewNote[]): void;
  /** Enables the command that cancels. */
  setRunning(isRunning: boolean): void;
  openRemedy(remedy: EditorRemedy, folder: string): Promise<void>;
  /** Returns whether it succeeded. The user sees it run, and can answer it. */
  runInit(program: string, folder: string, flags: readonly string[]): Promise<boolean>;
  /** Offers to save those of the files that are unsaved. Returns whether none is left so. */
  saveFirst(paths: readonly string[]): Promise<boolean>;
  askAboutRemoteRun(): Promise<"run" | "openPlan" | undefined>;
  askForPlanFile(folder: string): Promise<string | undefined>;
  askForVarFile(folder: string): Promise<string | undefined>;
  askForValue(question: ValueQuestion): Promise<string | undefined>;
}

import {
  type Connection,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from "vscode-languageserver";
import { withoutLinks } from "../features/markdown";
import type { Session } from "./session";

export function showText(connection: Connection, text: string): void {
  void connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Warning,
    message: withoutLinks(text),
  });
}

/** What the user must do besides a fix. It is also logged, since a notification soon fades. */
export function showNotes({ connection, capabilities }: Session, notes: string): void {
  connection.console.info(notes);
  if (!capabilities.window?.showMessage) return showText(connection, notes);
  // VS Code cuts a notification to one line unless it has a button.
  connection.window
    .showWarningMessage(withoutLinks(notes), { title: "OK" })
    .catch(() => showText(connection, notes));
}

/** An error whose message the client shows as it is. */
export function requestFailed(message: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, message);
}

import { type Connection, MessageType, ShowMessageNotification } from "vscode-languageserver";

/** VS Code turns `[text](target)` in a notification into a link; a user's text must stay text. */
export function showText(connection: Connection, text: string): void {
  const message = text.replaceAll("](", "] (");
  void connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Warning,
    message,
  });
}

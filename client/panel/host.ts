import type { MessageToHost, MessageToPanel, PanelContent } from "./messages";
import type { SavedState } from "./model/view-state";

interface WebviewApi {
  postMessage(message: MessageToHost): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
}

declare function acquireVsCodeApi(): WebviewApi;

export const host = acquireVsCodeApi();

export function send(message: MessageToHost): void {
  host.postMessage(message);
}

/** Asks the host for its content, and hands over the whole of it at each change. */
export function watchContent(listener: (content: PanelContent) => void): void {
  let content: PanelContent;
  window.addEventListener("message", ({ data }: MessageEvent<MessageToPanel>) => {
    if (data.type !== "show") return;
    content = { ...content, ...data.content };
    listener(content);
  });
  send({ type: "ready" });
}

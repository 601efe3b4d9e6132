import type { MessageToHost, MessageToPanel, PanelContent } from "./messages";

interface WebviewApi {
  postMessage(message: MessageToHost): void;
}

declare function acquireVsCodeApi(): WebviewApi;

const api = acquireVsCodeApi();

export function send(message: MessageToHost): void {
  api.postMessage(message);
}

/** Asks the host for its content, and hands over the whole of it at each change. */
export function watchContent(listener: (content: PanelContent) => void): void {
  let content: PanelContent;
  window.addEventListener("message", ({ data }: MessageEvent<MessageToPanel>) => {
    content = { ...content, ...data.content };
    listener(content);
  });
  send({ type: "ready" });
}

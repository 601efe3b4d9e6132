import {
  CompletionRequest,
  DocumentFormattingRequest,
  InlayHintRequest,
  SignatureHelpRequest,
} from "vscode-languageserver";
import { complete } from "./completion";
import type { DiagnosticsPublisher } from "./diagnostics";
import { Formatter } from "./formatting";
import { hintRefresher, inlayHints } from "./inlay-hints";
import type { Offers } from "./offers";
import type { Session } from "./session";
import { signatureHelp } from "./signature-help";

/** The features that help while one types. */
export function offerAssistance(
  session: Session,
  offers: Offers,
  publisher: DiagnosticsPublisher,
): void {
  const formatter = new Formatter(session);
  offers.add(CompletionRequest.type, complete, { triggerCharacters: [".", '"', "/"] });
  offers.add(SignatureHelpRequest.type, signatureHelp, { triggerCharacters: ["(", ","] });
  offers.add(InlayHintRequest.type, inlayHints);
  offers.add(DocumentFormattingRequest.type, (_session, params, token) =>
    formatter.format(params, token),
  );
  publisher.checked.event(hintRefresher(session));
}

import type { Span } from "../../syntax/tree";

export interface HoverText {
  readonly span: Span;
  readonly markdown: string;
  /** On one line, for where a finding has taken the room. */
  readonly brief: string;
}

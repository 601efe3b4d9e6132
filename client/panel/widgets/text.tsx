import { type ComponentChild, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { visible } from "../../../server/src/plan/shown-text";
import { splitAtMatches, type Terms } from "../model/search";

/** What is searched for, and so marked wherever it occurs. */
export const SearchTerms = createContext<Terms>([]);

interface TextProps {
  /** Keeps its line breaks. */
  readonly isProse?: boolean;
  /** Where it had best wrap. */
  readonly breaksAt?: RegExp;
  readonly children: string;
}

/** Text from a user. Its controls are spelt out, and it cannot turn the text around it. */
export function Text({ isProse, breaksAt, children }: TextProps): VNode {
  const text = isProse ? children.split(/\r?\n/).map(visible).join("\n") : visible(children);
  const pieces = splitAtMatches(text, useContext(SearchTerms)).map((piece): ComponentChild => {
    if (piece.isMatch) return <mark>{piece.text}</mark>;
    return breaksAt ? withBreaks(piece.text.split(breaksAt)) : piece.text;
  });
  return <bdi dir="ltr">{pieces}</bdi>;
}

function withBreaks(parts: readonly string[]): ComponentChild[] {
  return parts.flatMap((part, index) => (index === 0 ? [part] : [<wbr />, part]));
}

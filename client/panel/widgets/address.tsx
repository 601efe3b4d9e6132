import type { VNode } from "preact";
import { Text } from "./text";

/** A long address breaks after a dot or before a key, where it can. */
export function Address({ children }: { children: string }): VNode {
  return (
    <span class="address">
      <Text breaksAt={/(?<=\.)|(?=\[)/}>{children}</Text>
    </span>
  );
}

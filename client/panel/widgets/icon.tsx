import type { VNode } from "preact";

/** A codicon. It only decorates, so whatever it means must also be said in words. */
export function Icon({ name }: { name: string }): VNode {
  const motion = name === "loading" ? " codicon-modifier-spin" : "";
  return <span class={`codicon codicon-${name}${motion}`} aria-hidden="true" />;
}

import type * as Yaml from "yaml";

let library: typeof Yaml | undefined;

/** Loaded at its first use: it takes longer to load than most modules take to check. */
export function yaml(): typeof Yaml {
  return (library ??= require("yaml") as typeof Yaml);
}

import type * as Yaml from "yaml";

/** Loaded at its first use: it takes longer to load than most modules take to check. */
export function yaml(): typeof Yaml {
  return require("yaml") as typeof Yaml;
}

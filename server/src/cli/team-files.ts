import { statSync } from "node:fs";
import { absolutePath } from "../node/disk";
import type { Overrides, Team } from "../workspace/team/team";
import { displayPath, placeText } from "./output";

export interface TeamFlags {
  readonly config?: string;
  /** False for --no-baseline. */
  readonly baseline?: string | false;
}

export function teamOverrides({
  config,
  baseline,
}: TeamFlags): Pick<Overrides, "configuration" | "baselineFile"> {
  if (config !== undefined) assertIsFile(config);
  return {
    configuration:
      config === undefined ? undefined : { path: absolutePath(config), from: absolutePath() },
    baselineFile: typeof baseline === "string" ? absolutePath(baseline) : baseline,
  };
}

export function assertIsFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`there is no file ${displayPath(absolutePath(path))}`);
}

/** In CI, a part that is passed over would make a result look right and be wrong. */
export function assertNoMistakes({ mistakes }: Team): void {
  const errors = mistakes.map((mistake) => new Error(`${placeText(mistake)}: ${mistake.message}`));
  if (errors.length > 0) throw new AggregateError(errors);
}

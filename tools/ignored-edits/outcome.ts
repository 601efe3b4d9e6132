import { isDeepStrictEqual } from "node:util";

/** What a plan does with the probed value. It is `untested` where the provider refuses the probe. */
export type Outcome = "kept" | "updated" | "replaced" | "untested";

/** As `terraform show -json` prints it. */
export interface Change {
  readonly actions: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
  readonly after_unknown?: unknown;
  readonly replace_paths?: readonly unknown[][];
}

export function outcomeOf(path: string, change: Change): Outcome {
  if (change.actions.includes("delete")) {
    const causes = (change.replace_paths ?? []).map((steps) =>
      steps.filter((step) => typeof step === "string").join("."),
    );
    return causes.some((cause) => `${cause}.`.startsWith(`${path}.`)) ? "replaced" : "untested";
  }
  const [before, after] = [valueAt(change.before, path), valueAt(change.after, path)];
  // The provider dropped the sample when it read the state.
  if ([undefined, null, [], {}].some((none) => isDeepStrictEqual(before, none))) return "untested";
  return isDeepStrictEqual(withoutBlanks(before), withoutBlanks(after)) ? "kept" : "updated";
}

function valueAt(resource: unknown, path: string): unknown {
  return path.split(".").reduce((holder, name) => {
    const object: unknown = Array.isArray(holder) ? holder[0] : holder;
    return (object as Record<string, unknown> | undefined)?.[name];
  }, resource);
}

/** A provider may turn what a sample leaves null into a zero value, which is no change. */
function withoutBlanks(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value)
    .map(([key, each]) => [key, withoutBlanks(each)])
    .filter(([, each]) => each);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

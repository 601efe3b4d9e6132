import type { Change, Review, Shown } from "../../server/src/plan/review";

/** Plain data as a `Shown`. A `Set` is a set, and an unknown or a secret stays as it is. */
export function shown(value: unknown): Shown {
  if (typeof value === "number") return { number: String(value) };
  if (typeof value !== "object" || value === null) return value as Shown;
  if (Array.isArray(value)) return value.map(shown);
  if (value instanceof Set) return { set: [...value].map(shown) };
  if ("unknown" in value || "secret" in value) return value as Shown;
  return { entries: Object.entries(value).map(([key, entry]) => [key, shown(entry)]) };
}

export function change(parts: Partial<Change>): Change {
  const address = parts.address ?? "thing.one";
  const action = parts.action ?? "update";
  const nothing = { module: "", resource: address, before: null, after: null };
  return { address, action, steps: [action], ...nothing, ...parts };
}

export function review(parts: Partial<Review>): Review {
  return {
    origin: { kind: "plan", version: "1.15.5" },
    changes: [],
    drift: [],
    outputs: [],
    checks: [],
    findings: [],
    sharedObjects: [],
    dependencies: [],
    notes: [],
    ...parts,
  };
}

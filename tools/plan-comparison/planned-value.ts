/** The part of Terraform's plan JSON that a preview gives too. */
export interface PlanJson {
  readonly resource_changes?: readonly ResourceChange[];
  readonly output_changes?: Readonly<Record<string, Change>>;
}

export interface ResourceChange {
  readonly address: string;
  readonly mode: string;
  readonly type: string;
  readonly change: Change;
  /** Only in a preview. */
  readonly instances_unknown?: string;
}

export interface Change {
  readonly after?: unknown;
  readonly after_unknown?: unknown;
  readonly after_sensitive?: unknown;
}

/** A change's three parallel trees as one. */
export type Planned = { readonly sensitive: boolean } & (
  | { readonly kind: "unknown" }
  | { readonly kind: "scalar"; readonly value: unknown }
  | { readonly kind: "list"; readonly items: readonly Planned[] }
  | { readonly kind: "object"; readonly entries: ReadonlyMap<string, Planned> }
);

export const ABSENT: Planned = { kind: "scalar", value: null, sensitive: false };

export function plannedValue(change: Change): Planned {
  const { after = null, after_unknown: unknown } = change;
  const sensitive = change.after_sensitive === true;
  if (unknown === true) return { kind: "unknown", sensitive };
  if (typeof after !== "object" || after === null)
    return { kind: "scalar", value: after, sensitive };

  const part = (key: string | number): Planned =>
    plannedValue({
      after: memberOf(after, key),
      after_unknown: memberOf(unknown, key),
      after_sensitive: memberOf(change.after_sensitive, key),
    });
  if (Array.isArray(after))
    return { kind: "list", items: after.map((_, index) => part(index)), sensitive };
  const keys = [after, unknown, change.after_sensitive].flatMap((tree) => Object.keys(tree ?? {}));
  return { kind: "object", entries: new Map(keys.map((key) => [key, part(key)])), sensitive };
}

export function isNull(value: Planned): boolean {
  return value.kind === "scalar" && value.value === null;
}

export function partsOf(value: Planned): readonly Planned[] {
  if (value.kind === "list") return value.items;
  return value.kind === "object" ? [...value.entries.values()] : [];
}

export function show(value: Planned): string {
  switch (value.kind) {
    case "unknown":
      return "(unknown)";
    case "scalar":
      return JSON.stringify(value.value);
    case "list":
      return `[${value.items.map(show).join(", ")}]`;
    case "object":
      return `{${[...value.entries].map(([key, part]) => `${key} = ${show(part)}`).join(", ")}}`;
  }
}

function memberOf(tree: unknown, key: string | number): unknown {
  const isThere = typeof tree === "object" && tree !== null && Object.hasOwn(tree, key);
  return isThere ? Reflect.get(tree, key) : undefined;
}

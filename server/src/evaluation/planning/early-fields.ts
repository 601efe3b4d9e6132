import type { Planning } from "../../knowledge/facts";
import { type Field, type FoundSchema, isSettable } from "../../knowledge/schema";

/** Whether the plan of a new resource may know a field that is not set, by its source or by a real plan. */
export function mayBePlannedEarly(
  { planning, schema }: { readonly planning: Planning; readonly schema: FoundSchema },
  type: string,
  path: string,
  field: Field,
): boolean {
  const isListed =
    planning.earlyEverywhere?.includes(path) || planning.early?.[type]?.includes(path);
  if (isListed || field.default !== undefined || field.hasDefaultFunction) return true;
  if (!field.computed) return false;
  // Only the source shows that a block is computed, so the samples say nothing of it.
  if (field.form === "block") return field.plannedEarly === true;
  // The samples hold few nested blocks, and only the source shows a default in another.
  const isSampled =
    !planning.unplanned?.includes(type) && !(path.includes(".") && isSettable(field));
  // With no place in the source, the flag is only a caution, which a real plan outweighs.
  if (field.plannedEarly) return field.at !== undefined || !isSampled;
  const isMined = schema.file !== undefined && schema.carriedFrom === undefined;
  return !isSampled && !isMined && isSettable(field) && path !== "id";
}

/** Whether a field counts as set, as a provider's validation sees it. */
import type { BlockInstance } from "../evaluation/block-instance";
import { attributeOf } from "../syntax/query";
import type { Item } from "../syntax/tree";
import { objectIdentifiedBy } from "../values/access";
import { isSurelyPresent, type Value } from "../values/value";

export type Presence =
  | { readonly state: "absent" | "unknown" }
  | {
      readonly state: "present";
      readonly item: Item;
      /** Of an argument. */
      readonly value?: Value;
    };

const ABSENT: Presence = { state: "absent" };
const UNKNOWN: Presence = { state: "unknown" };

/** A dotted path leads through the first block of each type. */
export function presenceAt(instance: BlockInstance, path: string): Presence {
  const [name = "", ...deeper] = path.split(".");
  const attribute = attributeOf(instance.body, name);
  if (attribute) {
    const value = instance.value(name);
    if (value.kind === "null") return ABSENT;
    const isSet = deeper.length === 0 && isSurelySet(value);
    return isSet ? { state: "present", item: attribute, value } : UNKNOWN;
  }
  const blocks = instance.nested(name);
  if (blocks === undefined) return UNKNOWN;
  const [first] = blocks;
  if (first === undefined) return ABSENT;
  if (deeper.length > 0) return presenceAt(first, deeper.join("."));
  return { state: "present", item: first.source };
}

function isSurelySet(value: Value): boolean {
  return isSurelyPresent(value) || objectIdentifiedBy(value) !== undefined;
}

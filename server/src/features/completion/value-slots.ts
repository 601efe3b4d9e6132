/** What the value at the cursor takes. */
import { PROVIDER_REQUIREMENT } from "../../knowledge/language/blocks";
import type { Slot, Slots } from "../../knowledge/language/slot";
import { literalText } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { contains } from "../../syntax/walk";
import { type Cursor, isInValueFile } from "./cursor";
import { slotOf, slotsAt } from "./slots";
import { slotOfVariable } from "./variables";

/** What the argument at the cursor takes. */
export function slotOfArgument(cursor: Cursor, name: string): Slot | undefined {
  const block = cursor.blocks.at(-1);
  if (block?.type.text === "required_providers") return PROVIDER_REQUIREMENT;
  if (block?.type.text === "variable" && name === "default")
    return { ...slotOfVariable(block), holds: "constant" };
  const { own, given } = slotsAt(cursor);
  const slot = slotOf(own, name) ?? slotOf(given, name);
  const isConstant = isInValueFile(cursor) || block?.type.text === "backend";
  return isConstant ? { ...slot, holds: "constant" } : slot;
}

/** What the last expression of the path takes, given what the first does. */
export function slotAlong(
  outermost: Slot | undefined,
  path: readonly Expression[],
): Slot | undefined {
  let slot = outermost;
  for (const [depth, child] of path.slice(1).entries()) {
    const parent = path[depth];
    if (!slot || !parent) return undefined;
    slot = { holds: slot.holds, ...slotOfChild(slot, parent, child) };
  }
  return slot;
}

function slotOfChild(slot: Slot, parent: Expression, child: Expression): Slot | undefined {
  switch (parent.kind) {
    case "parentheses":
      return slot;
    case "conditional":
      return child === parent.condition ? undefined : slot;
    case "tuple":
      return elementOf(slot);
    case "for":
      return child === parent.value ? elementOf(slot) : undefined;
    case "object": {
      const key = literalText(parent.entries.find(({ value }) => contains(value, child))?.key);
      const members = membersOf(slot);
      return members ? slotOf(members, key ?? "") : elementOf(slot);
    }
    default:
      return undefined;
  }
}

function elementOf({ type, nesting, fields, allowed }: Slot): Slot {
  if (fields) return nesting === "single" ? {} : { nesting: "single", form: "objects", fields };
  const isCollection = typeof type === "object" && type[0] !== "object" && type[0] !== "tuple";
  return { type: isCollection ? type[1] : undefined, allowed };
}

/** The attributes of the object that a slot takes. */
export function membersOf({ type, nesting, fields }: Slot): Slots | undefined {
  if (fields) return nesting === "single" ? fields : undefined;
  if (typeof type !== "object" || type[0] !== "object") return undefined;
  const optional: unknown[] = Array.isArray(type[2]) ? type[2] : [];
  const entries = Object.entries(type[1]).map(([name, inner]): [string, Slot] => [
    name,
    optional.includes(name) ? { type: inner } : { type: inner, required: true },
  ]);
  return Object.fromEntries(entries);
}

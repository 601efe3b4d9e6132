import fc from "fast-check";
import { mutated } from "../../test/syntax/generators";

type Holder = Record<string, unknown>;

/** One place in a JSON document. */
interface Slot {
  readonly holder: Holder;
  readonly key: string;
  readonly path: string;
}

export interface MutatedPlan {
  readonly plan: string;
  /** Whether it still says of each secret that it is one. */
  readonly hasMasksIntact: boolean;
}

const ODD_VALUES: readonly unknown[] = [
  [undefined, null, true, false, 0, -1, 1.5, 1e300, [], {}, [null], [[]], [{}], { a: null }],
  ["", "a", "__proto__", "constructor", "module.", 'a.b["', "a.b[0]", "delete", "\u001b[2J😀"],
].flat();

/** Places that neither hold a mask, nor lead to one, nor say what a mask or a schema applies to. */
const BESIDE_THE_MASKS =
  /^\.(resource_changes|resource_drift)\.\d+\.(action_reason|previous_address|deposed|change\.(actions|after_unknown|replace_paths|importing))|^\.(checks|relevant_attributes|timestamp|errored|applyable|complete)/;

export function planMutationsOf(text: string): fc.Arbitrary<MutatedPlan> {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 4 });
  const damaged = (plan: string): MutatedPlan => ({ plan, hasMasksIntact: false });
  return fc.oneof(
    { weight: 1, arbitrary: mutated(fc.constant(text)).map(damaged) },
    { weight: 6, arbitrary: edits.map((chosen) => damaged(withEdits(text, chosen, /^/))) },
    {
      weight: 3,
      arbitrary: edits.map((chosen) => ({
        plan: withEdits(text, chosen, BESIDE_THE_MASKS),
        hasMasksIntact: true,
      })),
    },
  );
}

/** Each edit gives one place an odd value, or that of another place. */
function withEdits(text: string, edits: readonly [number, number][], where: RegExp): string {
  const document = JSON.parse(text) as Holder;
  const slots = slotsIn(document, "").filter(({ path }) => where.test(path));
  // Most places are the leaves of a few large values, so a shape of path is chosen first.
  const shapes = [...new Set(slots.map(shapeOf))];
  for (const [place, choice] of edits) {
    const alike = slots.filter((slot) => shapeOf(slot) === shapes[place % shapes.length]);
    const slot = alike[(place >> 8) % alike.length];
    const other = slots[choice % slots.length];
    if (slot === undefined || other === undefined) continue;
    const value =
      choice % 3 === 0 ? other.holder[other.key] : ODD_VALUES[choice % ODD_VALUES.length];
    slot.holder[slot.key] = structuredClone(value);
  }
  return JSON.stringify(document);
}

function shapeOf({ path }: Slot): string {
  return path.replace(/\d+/g, "").split(".", 7).join(".");
}

function slotsIn(holder: Holder, path: string): Slot[] {
  return Object.entries(holder).flatMap(([key, value]) => {
    const slot = { holder, key, path: `${path}.${key}` };
    const isHolder = typeof value === "object" && value !== null;
    return isHolder ? [slot, ...slotsIn(value as Holder, slot.path)] : [slot];
  });
}

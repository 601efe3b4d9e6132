import {
  type Address,
  addressText,
  keylessText,
  segmentsOfModule,
} from "../analysis/comparison/addresses";
import type { Comparison } from "../analysis/comparison/comparison";
import type { Snapshot } from "../analysis/comparison/snapshot";
import { diffValues } from "../analysis/diff/rows";
import type { Action, Change, OutputChange, Shown } from "./review";

interface Call {
  readonly address: Address;
  readonly arguments: Shown;
}

/** The calls of modules that are not installed, where their arguments differ from the earlier revision's. */
export function editedUnseenCalls({ earlier, current }: Comparison): Change[] {
  if (earlier === undefined) return [];
  const [olds, news] = [unseenIn(earlier), unseenIn(current)];
  const seen = new Set(
    [earlier, current].flatMap(({ walk }) => walk.modules.map(({ prefix }) => prefix)),
  );
  return [...new Map([...olds, ...news])].flatMap(([text, { address }]): Change[] => {
    const [before, after] = [olds.get(text)?.arguments ?? null, news.get(text)?.arguments ?? null];
    const isEdited = diffValues(before, after).some(({ kind }) => kind !== "unchanged");
    const isHalfTyped = after === null && !current.isReadable;
    if (!isEdited || isHalfTyped || (after === null && seen.has(`${text}.`))) return [];
    return [
      {
        address: text,
        module: addressText(address.slice(0, -1)),
        resource: keylessText(address),
        action: "other",
        steps: [],
        reason: "the call is edited, and its module is not installed",
        before,
        after,
      },
    ];
  });
}

function unseenIn({ walk, presenter }: Snapshot): Map<string, Call> {
  const calls = new Map<string, Call>();
  for (const { owner, call, instance } of walk.unseenCalls) {
    if (instance === undefined) continue;
    const address: Address = [
      ...segmentsOfModule(owner),
      { name: `module.${call.name}`, key: instance.key },
    ];
    const subject = { ...call, owner, shape: undefined };
    calls.set(addressText(address), { address, arguments: presenter.block(subject, instance) });
  }
  return calls;
}

export function outputChanges(
  { earlier, current }: Comparison,
  isWanted: (name: string) => boolean = () => true,
): OutputChange[] {
  const [olds, news] = [earlier?.root.module.outputs, current.root.module.outputs];
  const isGone = (name: string): boolean => !news.has(name) && !current.mayHide(`output.${name}`);
  const names = [...news.keys(), ...[...(olds?.keys() ?? [])].filter(isGone)].sort();
  return names.filter(isWanted).map((name) => {
    const [before, after] = [earlier?.output(name) ?? null, current.output(name)];
    const isKept = olds?.has(name) === true && news.has(name);
    const otherwise = news.has(name) ? "create" : "delete";
    return { name, action: isKept ? actionBetween(before, after) : otherwise, before, after };
  });
}

function actionBetween(before: Shown, after: Shown): Action {
  return diffValues(before, after).every(({ kind }) => kind === "unchanged") ? "no-op" : "update";
}

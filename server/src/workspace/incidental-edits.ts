/** Most edits in a resource are of a field that few others read, and by which none is compared with it. */
import { groupBy } from "../common/groups";
import { repetitionOf } from "../evaluation/block-instance";
import { splitAddress } from "../modules/addresses";
import { directReadersOf } from "../modules/readers";
import type { Unit } from "../modules/units";
import type { RuleContext } from "../rules/context";
import { isIncidental } from "../rules/incidental-fields";
import { keyOfStep, nameOf } from "../syntax/query";
import type { Block, Step } from "../syntax/tree";

/** The units that read what an edit has changed in a resource. Undefined where it may bear on any reader. */
export function readersOfIncidentalEdit(
  context: RuleContext,
  before: Unit,
  after: Unit,
): Unit[] | undefined {
  const { address } = after;
  const [resource] = context.knownAmong((each) => each.address === address);
  if (!resource || !referToSameResources(before, after)) return undefined;
  const edited = editedFields(before, after);
  if (!edited.every((name) => isIncidental(context, resource, name))) return undefined;

  const mayRead = (steps: readonly Step[]): boolean => {
    const name = fieldReadBy(steps, resource.block);
    return name === undefined || edited.includes(name);
  };
  return directReadersOf(context.module, resource.address).filter(({ occurrences }) => {
    const reads = occurrences
      .flatMap(({ expression }) => splitAddress(expression) ?? [])
      .filter((read) => read.address === address);
    return reads.length === 0 || reads.some(({ steps }) => mayRead(steps));
  });
}

/** Takes the steps after the resource's address. Undefined where they may lead to any field. */
function fieldReadBy([first, second]: readonly Step[], resource: Block): string | undefined {
  const repetition = repetitionOf(resource)?.name.text;
  // A splat does not run over the instances of for_each, so the next step is a key.
  if (first?.kind === "splat") return repetition === "for_each" ? undefined : keyOfStep(second);
  if (repetition === undefined) return keyOfStep(first);
  return first?.kind === "index" ? keyOfStep(second) : undefined;
}

/** Which resources refer to one says who else may manage its fields. */
function referToSameResources(one: Unit, other: Unit): boolean {
  const resourcesOf = ({ references }: Unit): string =>
    references
      .filter((address) => !/^(var|local|count|each)\./.test(address))
      .sort()
      .join();
  return resourcesOf(one) === resourcesOf(other);
}

function editedFields(before: Unit, after: Unit): string[] {
  const [olds, news] = [textsByField(before), textsByField(after)];
  const names = new Set([...olds.keys(), ...news.keys()]);
  return [...names].filter((name) => olds.get(name) !== news.get(name));
}

function textsByField({ file, item }: Unit): Map<string, string> {
  const fields = groupBy(item.kind === "block" ? item.items : [], nameOf);
  return new Map(
    [...fields].map(([name, items]) => [name, items.map((each) => file.textOf(each)).join("\n")]),
  );
}

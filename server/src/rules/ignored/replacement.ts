import { identityNames } from "../../knowledge/identity";
import { type Field, fieldOf, type Fields } from "../../knowledge/schema";
import { attributeOf, blocksOf, generatedType, META_BLOCKS } from "../../syntax/query";
import type { KnownResource } from "../context";
import { contentOfFields, fieldNames, isEdited, isUnset, staysDefault } from "./content";
import { ignoresChanges } from "./paths";
import { type Pair, pairsIn } from "./revisions";

/** Whether the edits replace the resource, which applies every one of them. */
export function isReplaced({ block, facts, schema }: KnownResource, pair: Pair): boolean {
  const isHeeded = (name: string): boolean =>
    !ignoresChanges(block, name) && !isLeftAsIs(pair, name, fieldOf(schema?.fields, name));
  const named = [
    ...(facts.identity ? identityNames(facts.identity) : []),
    ...(holdsForceNew(schema?.fields) ? [] : (facts.replacedBy ?? [])),
  ];
  return (
    named.some((name) => isEdited(pair, name) && isHeeded(name)) ||
    namesIn(pair).some(
      (name) => forcesNew(pair, name, fieldOf(schema?.fields, name)) && isHeeded(name),
    )
  );
}

/** What may replace it all the same, as the start of a sentence. `type` is the block at issue. */
export function replacementDoubt(
  { schema }: KnownResource,
  pair: Pair,
  type: string,
): string | undefined {
  const isTriggered = blocksOf(pair.after.body, "lifecycle").some((block) =>
    attributeOf(block, "replace_triggered_by"),
  );
  if (isTriggered) return "Unless replace_triggered_by replaces the resource";
  if (holdsForceNew(schema?.fields)) return undefined;
  // `replacedBy` names no field of a nested block.
  const edited = blocksOf(pair.after.body)
    .map(generatedType)
    .find((other) => other !== type && !META_BLOCKS.has(other) && isEdited(pair, other));
  return edited && `Unless the edit to ${edited} replaces the resource`;
}

function forcesNew(pair: Pair, name: string, field: Field | undefined): boolean {
  if (!field || !(field.forceNew || holdsForceNew(field.fields))) return false;
  if (isLeftAsIs(pair, name, field)) return false;
  const isAssigned = [pair.before, pair.after].some(({ body }) => attributeOf(body, name));
  if (isAssigned || !field.fields) return isEdited(pair, name) && !staysDefault(pair, name, field);
  if (field.nesting === "set") return changesHashes(pair, name, field);
  const pairs = pairsIn(pair, name);
  if (!pairs) return isEdited(pair, name);
  return pairs.some((inner) =>
    namesIn(inner).some((each) => forcesNew(inner, each, fieldOf(field.fields, each))),
  );
}

function isLeftAsIs({ after }: Pair, name: string, field: Field | undefined): boolean {
  return field?.computed === true && isUnset(after, name);
}

/** An element with another hash is a new one, so each of its fields counts as changed. */
function changesHashes({ before, after }: Pair, name: string, { hashOmits }: Field): boolean {
  const [olds, news] = [before, after].map((instance) =>
    instance
      .nested(name)
      ?.map((element) => {
        const hashed = fieldNames(element).filter((each) => !hashOmits?.includes(each));
        return contentOfFields(element, hashed).print ?? "";
      })
      .sort()
      .join(),
  );
  return olds !== news;
}

function holdsForceNew(fields: Fields = {}): boolean {
  return Object.values(fields).some((field) => field.forceNew ?? holdsForceNew(field.fields));
}

function namesIn({ before, after }: Pair): string[] {
  return [...new Set([...fieldNames(before), ...fieldNames(after)])];
}

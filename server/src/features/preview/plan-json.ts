import { ANY_KEY } from "../../evaluation/block-instance";
import { unknownsIn } from "../../values/inspect";
import {
  boolValue,
  isMapping,
  isSequence,
  NULL,
  numberValue,
  objectValue,
  stringValue,
  tupleValue,
  type Value,
} from "../../values/value";
import type { PreviewedInstance } from ".";

/**
 * The preview in the shape of Terraform's own plan JSON. It is built as a value, since JSON.stringify
 * would round big numbers.
 */
export function resourceChange(instance: PreviewedInstance): Value {
  const { address, moduleAddress, resource, key, provider, unknownCount, values } = instance;
  const hasIndex = key !== undefined && key !== ANY_KEY;
  return record({
    address: stringValue(address),
    module_address: moduleAddress === "" ? undefined : stringValue(moduleAddress),
    mode: stringValue("managed"),
    type: stringValue(resource.type),
    name: stringValue(resource.name),
    index: hasIndex ? indexValue(key) : undefined,
    provider_config: stringValue(provider),
    instances_unknown: unknownCount && stringValue(unknownCount),
    change: changeTo(values),
  });
}

export function changeTo(value: Value): Value {
  return record({
    actions: tupleValue([stringValue("create")]),
    after: visiblePart(value) ?? NULL,
    after_unknown: maskOf(value, isUnknown),
    after_sensitive: maskOf(value, (part) => part.sensitive === true),
  });
}

export function record(fields: Readonly<Record<string, Value | undefined>>): Value {
  return objectValue(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value] as const] : [])),
  );
}

function indexValue(key: number | string): Value {
  return typeof key === "number" ? numberValue(key) : stringValue(key);
}

function isUnknown(value: Value): boolean {
  return value.kind === "unknown";
}

/** What is unknown or sensitive is left out of an object, and is null in a list. */
function visiblePart(value: Value): Value | undefined {
  if (value.sensitive || value.kind === "unknown") return undefined;
  if (isSequence(value)) return tupleValue(value.items.map((item) => visiblePart(item) ?? NULL));
  if (!isMapping(value)) return value;
  return objectValue(
    [...value.entries].flatMap(([name, inner]) => {
      const visible = visiblePart(inner);
      return visible ? [[name, visible] as const] : [];
    }),
  );
}

/** `true` where the test holds. An object leaves out its `false`s, and a secret keeps its shape to itself. */
function maskOf(value: Value, test: (part: Value) => boolean): Value {
  if (test(value)) return boolValue(true);
  if (value.sensitive) return boolValue(unknownsIn(value).some(test));
  if (isSequence(value)) return tupleValue(value.items.map((item) => maskOf(item, test)));
  if (!isMapping(value)) return boolValue(false);
  const masks = [...value.entries].map(([name, inner]) => [name, maskOf(inner, test)] as const);
  return objectValue(masks.filter(([, mask]) => mask.kind !== "bool" || mask.truth));
}

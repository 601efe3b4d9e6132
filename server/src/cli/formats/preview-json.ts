import { ANY_KEY } from "../../evaluation/block-instance";
import type { ChangeListing, ListedInstance, Listing } from "../../features/plan-preview/listing";
import type { ValuePath } from "../../plan/review";
import { toJson } from "../../values/functions/json";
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
import { displayPath } from "../output";

type Plan = (Listing | ChangeListing) & { readonly environment?: string };
type Fields = Readonly<Record<string, Value | undefined>>;

const CREATE = ["create"];
/** Terraform has no action for what only a real plan can tell, so it is given as the worst that it can be. */
const AT_WORST = ["delete", "create"];

/**
 * A preview in the shape of Terraform's own plan JSON. It is built as a value, since JSON.stringify
 * would round big numbers.
 */
export function formatPreviewJson(plan: Plan, environments?: readonly Plan[]): string {
  const all = environments?.map((each) => record(planFields(each)));
  return `${toJson(record({ ...planFields(plan), environments: all && tupleValue(all) }))}\n`;
}

function planFields(plan: Plan): Fields {
  const notes = plan.notes.map(({ message, place }) =>
    record({
      file: optionalText(place && displayPath(place.path)),
      line: place && numberValue(place.range.start.line + 1),
      message: stringValue(message),
    }),
  );
  return {
    environment: optionalText(plan.environment),
    ...("instances" in plan ? creationFields(plan) : changeFields(plan)),
    notes: tupleValue(notes),
  };
}

function creationFields({ instances, outputs }: Listing): Fields {
  const creating = (value: Value): Value =>
    record({ actions: texts(CREATE), ...sideFields("after", value) });
  return {
    resource_changes: tupleValue(
      instances.map((each) => record({ ...instanceFields(each), change: creating(each.values) })),
    ),
    output_changes: objectValue([...outputs].map(([name, value]) => [name, creating(value)])),
  };
}

function changeFields({ changes, outputs }: ChangeListing): Fields {
  return {
    resource_changes: tupleValue(changes.map(resourceChange)),
    output_changes: objectValue(
      outputs.map(({ name, action, before, after }) => [
        name,
        record({
          actions: texts([action]),
          ...sideFields("before", before),
          ...sideFields("after", after),
        }),
      ]),
    ),
  };
}

function resourceChange({ change, before, after }: ChangeListing["changes"][number]): Value {
  const { steps, forcesReplacement, ignored, importedFrom } = change;
  const instance = after ?? before;
  // An object that is moved and then destroyed has only an instance at its old address.
  const [type = "", name = ""] = change.resource.split(".").slice(-2);
  const importId = typeof importedFrom === "string" ? stringValue(importedFrom) : undefined;
  return record({
    // The call of a module that is not installed has no instance.
    ...(instance && instanceFields(instance)),
    ...(instance && { type: stringValue(type), name: stringValue(name) }),
    address: stringValue(change.address),
    module_address: optionalText(change.module),
    previous_address: optionalText(change.movedFrom),
    reason: optionalText(change.reason),
    change: record({
      actions: texts(steps.length > 0 ? steps : AT_WORST),
      uncertain: change.isUncertain || steps.length === 0 ? boolValue(true) : undefined,
      ...sideFields("before", before?.values),
      ...sideFields("after", after?.values),
      replace_paths: forcesReplacement && pathsValue(forcesReplacement),
      ignored_paths: ignored && pathsValue(ignored),
      importing: importedFrom === undefined ? undefined : record({ id: importId }),
    }),
  });
}

function instanceFields(instance: ListedInstance): Fields {
  const { address, moduleAddress, resource, key, provider, unknownCount } = instance;
  const hasIndex = key !== undefined && key !== ANY_KEY;
  return {
    address: stringValue(address),
    module_address: optionalText(moduleAddress),
    mode: stringValue("managed"),
    type: stringValue(resource.type),
    name: stringValue(resource.name),
    index: hasIndex ? indexValue(key) : undefined,
    provider_config: stringValue(provider),
    instances_unknown: optionalText(unknownCount),
  };
}

function sideFields(side: "before" | "after", value: Value = NULL): Fields {
  return {
    [side]: visiblePart(value) ?? NULL,
    [`${side}_unknown`]: maskOf(value, isUnknown),
    [`${side}_sensitive`]: maskOf(value, (part) => part.sensitive === true),
  };
}

function record(fields: Fields): Value {
  return objectValue(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value] as const] : [])),
  );
}

function optionalText(text: string | undefined): Value | undefined {
  return text ? stringValue(text) : undefined;
}

function texts(items: readonly string[]): Value {
  return tupleValue(items.map((item) => stringValue(item)));
}

function pathsValue(paths: readonly ValuePath[]): Value {
  return tupleValue(paths.map((path) => tupleValue(path.map(indexValue))));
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

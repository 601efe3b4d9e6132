import { withoutKeys } from "../reading/addresses";
import { referencesIn } from "../reading/configuration";
import {
  type Json,
  type JsonObject,
  membersOf,
  objectOf,
  objectsOf,
  textOf,
  textsOf,
} from "../reading/json";
import type { Plan } from "../reading/plan";
import { type Outline, type Reference, referencesOf } from "./outline";

/** The plan's configuration lacks locals and dynamic blocks. For what it lacks altogether, the state speaks. */
export function plannedReferences({ configuration, priorResources }: Plan): Reference[] {
  const repetition = (body: JsonObject): string[] =>
    readsIn([body["count_expression"] ?? null, body["for_each_expression"] ?? null]);
  const outlines = [...configuration.modules.values()].map(({ prefix, body }): Outline => ({
    prefix,
    resources: objectsOf(body["resources"]).map((resource) => ({
      name: textOf(resource["address"]) ?? "",
      reads: [...readsIn(resource["expressions"]), ...repetition(resource)],
      awaits: textsOf(resource["depends_on"]),
    })),
    values: membersOf(body["outputs"]).map(([name, output]) => ({
      name: `output.${name}`,
      reads: [...readsIn(output["expression"]), ...textsOf(output["depends_on"])],
    })),
    calls: membersOf(body["module_calls"]).map(([name, call]) => ({
      name,
      reads: repetition(call),
      awaits: textsOf(call["depends_on"]),
      inputs: Object.entries(objectOf(call["expressions"])).map(([input, expression]) => [
        input,
        readsIn(expression),
      ]),
    })),
  }));
  const departed = priorResources.filter(({ resource }) => !configuration.resources.has(resource));
  return [
    ...outlines.flatMap(referencesOf),
    ...departed.flatMap(({ resource, dependsOn }) =>
      dependsOn.map((other): Reference => [resource, withoutKeys(other)]),
    ),
  ];
}

/** The plan lists `module.a` beside `module.a.id`, though only that output is read. */
function readsIn(expressions: Json | undefined): string[] {
  const names = referencesIn(expressions).map(withoutKeys);
  const prefixes = new Set(names.map((name) => /^(module\.[^.]+)\./.exec(name)?.[1]));
  return names.filter((name) => !prefixes.has(name));
}

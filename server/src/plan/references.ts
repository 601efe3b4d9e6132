import { memoised } from "../common/memo";
import { expressionsOf } from "../modules/references";
import {
  attributeOf,
  attributesOf,
  keyOfStep,
  leadingNames,
  META_ARGUMENTS,
} from "../syntax/query";
import type { Block, Expression, Item } from "../syntax/tree";
import { withoutKeys } from "./reading/addresses";
import { referencesIn } from "./reading/configuration";
import {
  type Json,
  type JsonObject,
  membersOf,
  objectOf,
  objectsOf,
  textOf,
  textsOf,
} from "./reading/json";
import type { Plan } from "./reading/plan";
import type { SourceMap } from "./source-map";

/**
 * That one thing refers to another. Each is an address with no keys: of a resource, or such as
 * `module.a.var.x`, `local.x` or `output.x`, or one of the three below.
 */
export type Reference = readonly [from: string, to: string];

/** What the call's count, for_each and depends_on wait for, and with them all in the module. */
const CALL = "(call)";
/** What a reference to the whole module reads. */
const OUTPUTS = "(outputs)";
/** What a depends_on that names the module waits for. */
const CONTENTS = "(contents)";

/** One module, as the plan or the source has it. Each list holds references as they are written. */
interface Outline {
  readonly prefix: string;
  readonly resources: readonly { name: string; reads: string[]; awaits: string[] }[];
  /** Locals and outputs. */
  readonly values: readonly { name: string; reads: string[] }[];
  readonly calls: readonly {
    name: string;
    reads: string[];
    awaits: string[];
    inputs: [name: string, reads: string[]][];
  }[];
}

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

export function sourceReferences(source: SourceMap): Reference[] {
  return [...source.modules].flatMap(([prefix, { module }]) =>
    referencesOf({
      prefix,
      resources: [...module.resources].map(([name, { block }]) => ({
        name,
        reads: readsOf(block),
        awaits: awaitsOf(block),
      })),
      values: [
        ...[...module.locals].map(([name, { attribute }]) => ({
          name: `local.${name}`,
          reads: readsOf(attribute),
        })),
        ...[...module.outputs].map(([name, { block }]) => ({
          name: `output.${name}`,
          reads: readsOf(block),
        })),
      ],
      calls: [...module.calls].map(([name, { block }]) => ({
        name,
        reads: attributesOf(block)
          .filter((attribute) => META_ARGUMENTS.has(attribute.name.text))
          .flatMap(readsOf),
        awaits: awaitsOf(block),
        inputs: attributesOf(block).map((attribute) => [attribute.name.text, readsOf(attribute)]),
      })),
    }),
  );
}

const readsOf = memoised((item: Item): string[] => expressionsOf(item).flatMap(referenceText));

function awaitsOf(block: Block): string[] {
  const attribute = attributeOf(block, "depends_on");
  return attribute ? readsOf(attribute) : [];
}

function referenceText(expression: Expression): string[] {
  if (expression.kind !== "traversal") return [];
  const names = leadingNames(expression);
  const [, key, output] = expression.steps;
  const isKeyedCall = names[0] === "module" && names.length === 2 && key?.kind === "index";
  const member = isKeyedCall ? keyOfStep(output) : undefined;
  return names.length < 2 ? [] : [[...names, ...(member === undefined ? [] : [member])].join(".")];
}

function referencesOf({ prefix, resources, values, calls }: Outline): Reference[] {
  const references: Reference[] = [];
  const link = (from: string, written: readonly string[], wholeModule: string): void => {
    for (const text of written)
      references.push([prefix + from, prefix + targetOf(text, wholeModule)]);
  };
  const within = (from: string, to: string): void => {
    references.push([prefix + from, prefix + to]);
  };
  for (const { name, reads, awaits } of resources) {
    link(name, reads, OUTPUTS);
    link(name, awaits, CONTENTS);
    within(name, CALL);
    within(CONTENTS, name);
  }
  for (const { name, reads } of values) {
    link(name, reads, OUTPUTS);
    if (name.startsWith("output.")) within(OUTPUTS, name);
  }
  for (const { name, reads, awaits, inputs } of calls) {
    link(`module.${name}.${CALL}`, reads, OUTPUTS);
    link(`module.${name}.${CALL}`, awaits, CONTENTS);
    within(`module.${name}.${CALL}`, CALL);
    within(CONTENTS, `module.${name}.${CONTENTS}`);
    for (const [input, written] of inputs) link(`module.${name}.var.${input}`, written, OUTPUTS);
  }
  return references;
}

function targetOf(reference: string, wholeModule: string): string {
  const [first, second, third] = withoutKeys(reference).split(".");
  if (first === "module")
    return `module.${second}.${third === undefined ? wholeModule : `output.${third}`}`;
  const isKind = first === "data" || first === "ephemeral";
  return isKind ? `${first}.${second}.${third}` : `${first}.${second}`;
}

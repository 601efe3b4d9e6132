/** Bodies of which only the history of names tells: provider blocks, ephemeral resources, and old major versions. */
import { builtInFields } from "../knowledge/language/built-in";
import { fieldOf, type Fields } from "../knowledge/schema";
import { needsModern } from "../modules/dialect";
import { isOverrideFile } from "../modules/files";
import type { Resource } from "../modules/module";
import type { Unit } from "../modules/units";
import { bodiesIn, type Body, withNested } from "./bodies";
import { type ModuleAnalysis, moduleQuery } from "./module-analysis";
import { placedReleaseOf, subjectOf } from "./name-history";
import { releaseOf } from "./releases";

/** As `bodiesIn`, and with fields that are mere names where there is no schema. */
export const namedBodiesIn = moduleQuery((unit: Unit, context): readonly Body[] => {
  const bodies = bodiesIn(unit, context);
  if (bodies[0]?.schema) return bodies;
  const resource = bodies[0]?.resource ?? standInFor(unit);
  return resource ? bodiesOf(resource, namesOf(context, resource)) : [];
});

/** With the types of a near release. None for what is no provider block. */
export const providerBodiesIn = moduleQuery((unit: Unit, context): readonly Body[] => {
  const resource = standInFor(unit);
  if (resource?.block.type.text !== "provider") return [];
  const [names, release] = [namesOf(context, resource), placedReleaseOf(context, resource)];
  const pack =
    release && context.project.knowledge.completionPack(release.provider, release.version);
  return bodiesOf(resource, names && withTypes(names, pack?.settings));
});

/** Those whose form is sure. Providers turn blocks into arguments between major versions, and old code often states none. */
export function formedBodiesIn(unit: Unit, context: ModuleAnalysis): readonly Body[] {
  const bodies = bodiesIn(unit, context);
  if (bodies.length > 0) return bodies;
  return providerBodiesIn(unit, context).filter(({ resource }) => {
    const release = releaseOf(context, resource);
    const { knowledge } = context.project;
    return (
      release?.isAssumed === false && knowledge.completionPack(release.provider, release.version)
    );
  });
}

export function namesOf(context: ModuleAnalysis, resource: Resource): Fields | undefined {
  // 0.11 takes a state's outputs for attributes, and much code does not say that it is for 0.11.
  const builtIn = builtInFields(resource);
  if (builtIn) return !resource.isData || needsModern(context.module.files) ? builtIn : undefined;
  const release = placedReleaseOf(context, resource);
  return release?.history.fieldsAt(...subjectOf(resource), release.position);
}

/** Lets a `provider` or an `ephemeral` block be asked about as a resource is. */
export function standInFor({ file, item: block }: Unit): Resource | undefined {
  if (block.kind !== "block" || block.broken || isOverrideFile(file.path)) return undefined;
  const [type = "", name = ""] = block.labels.map(({ text }) => text);
  const declared = { file, block, isData: false, name };
  if (block.type.text === "ephemeral" && block.labels.length === 2)
    return { ...declared, type, address: `ephemeral.${type}.${name}` };
  // A type implies the provider whose name it starts with, up to an underscore.
  if (block.type.text === "provider" && block.labels.length === 1 && !type.includes("_"))
    return { ...declared, type, address: `provider "${type}"` };
  return undefined;
}

function bodiesOf(resource: Resource, fields: Fields | undefined): Body[] {
  const { block } = resource;
  const unknown = { schema: undefined, known: undefined };
  return fields
    ? withNested({ ...unknown, resource, block, blocks: [block], path: [], fields })
    : [];
}

function withTypes(names: Fields, typed: Fields | undefined): Fields {
  const entries = Object.entries(names).map(([name, field]) => {
    const { type, nesting, maxItems, sensitive, fields, form } = fieldOf(typed, name) ?? {};
    // The history has no names within what is a block in only some releases.
    const inner = field.fields ? withTypes(field.fields, fields) : fields;
    const shape = inner ? { nesting, maxItems, form: form ?? field.form, fields: inner } : { type };
    // The environment may give any of them.
    return [name, { ...field, ...shape, sensitive, hasDefaultFunction: true }] as const;
  });
  return Object.fromEntries(entries);
}

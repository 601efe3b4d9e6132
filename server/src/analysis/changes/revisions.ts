import type { BlockInstance } from "../../evaluation/block-instance";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { identityNames } from "../../knowledge/identity";
import { fieldOf, holdsForceNew } from "../../knowledge/schema";
import type { Resource } from "../../modules/module";
import { query } from "../../query/query";
import { attributeOf, blocksOf, generatedType } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { isWithin, type Ref } from "../../values/term";
import { contentOfFields, fieldNames, sourcesOfFields, isUnset } from "../content";
import { ignoresAllOf } from "../ignore-changes";
import { mayBeEdited } from "../impact/reached";
import {
  type KnownResource,
  type ModuleAnalysis,
  moduleQuery,
  nativeForm,
} from "../module-analysis";
import { argumentsOf } from "./arguments";
import { changeOf, type Configured } from "./change";
import type { Pair } from "./pairs";

/** One deployed instance of a resource. */
export interface Revision extends Pair {
  readonly address: string;
  readonly resource: KnownResource;
  readonly module: ModuleInstance;
  readonly earlier: ModuleInstance;
}

/** The resource as the git revision has it. This evaluates nothing. */
export function earlierForm(context: ModuleAnalysis, resource: KnownResource): Block | undefined {
  const old = context.earlierModule?.resources.get(resource.address);
  return old && nativeForm(old, resource.facts);
}

/** The instances that exist before and after the edits, and may differ; given paths, at one of those. */
export function revisionsOf(
  resource: KnownResource,
  context: ModuleAnalysis,
  paths?: readonly string[],
): Revision[] {
  if (!context.earlierModule?.resources.has(resource.address)) return [];
  const fields = paths?.map((path) => path.replace(/\..*/, ""));
  return context.actualInstances
    .filter((module) => mayBeEdited(context, module, resource.address, fields))
    .flatMap((module) => revisionsIn(resource, context)(module));
}

const revisionsIn = moduleQuery((resource: KnownResource, context) =>
  query((module: ModuleInstance): Revision[] => {
    const instances = module.instancesOf(resource) ?? [];
    const earlier = instances.length > 0 ? context.earlier(module) : undefined;
    const old = earlier?.module.resources.get(resource.address);
    if (!earlier || !old) return [];
    if (!earlier.module.isAsWritten(old.address)) return [];
    const olds = earlier.instancesOf({ ...old, block: nativeForm(old, resource.facts) });
    const byKey = new Map(olds?.map((instance) => [instance.key, instance]));
    return instances.flatMap((after) => {
      const before = byKey.get(after.key);
      const address = module.addressOf(resource.address, after.key);
      return before ? [{ address, resource, module, earlier, before, after }] : [];
    });
  }),
);

const changeIn = moduleQuery((revision: Revision, context) => {
  const { address, resource } = revision;
  const editions = new Map<string | undefined, number>();
  const configured = (owner: ModuleInstance, instance: BlockInstance): Configured => {
    const given = argumentsOf(instance, resource.schema?.fields, editions);
    return { address, owner, resource, instance, arguments: given };
  };
  const before = configured(revision.earlier, revision.before);
  return changeOf(before, configured(revision.module, revision.after), context);
});

/** Whether an argument is known to replace it, or it now names another object. Either may apply every edit. */
export function getsNewObject(context: ModuleAnalysis, revision: Revision): boolean {
  const applied = changeIn(revision, context).edits.filter(({ ignoredBy }) => !ignoredBy);
  const { facts, schema } = revision.resource;
  const names = facts.identity ? identityNames(facts.identity) : [];
  const edited = applied.map(({ path }) => path[0]);
  const isLeftAsIs = (name: string): boolean =>
    fieldOf(schema?.fields, name)?.computed === true && isUnset(revision.after, name);
  return (
    applied.some(({ forces }) => forces) ||
    names.some((name) => edited.includes(name) && !isLeftAsIs(name))
  );
}

/** What may replace it all the same, as the start of a sentence. `field` is the top-level one at issue. */
export function replacementCaveat(
  context: ModuleAnalysis,
  revision: Revision,
  field: string,
): string | undefined {
  const { resource } = revision;
  const isTriggered = blocksOf(resource.block, "lifecycle").some((lifecycle) =>
    attributeOf(lifecycle, "replace_triggered_by"),
  );
  if (isTriggered) return "Unless replace_triggered_by replaces the resource";
  const edited =
    changedSourceIn(context, revision, sourcesOfReplacing(resource, revision.after)) ??
    editsOfUnknownEffect(context, revision).find((name) => name !== field);
  return edited && `Unless the edit to ${edited} replaces the resource`;
}

function sourcesOfReplacing({ block, schema }: KnownResource, instance: BlockInstance): Ref[] {
  const names = fieldNames(instance).filter(
    (name) => fieldOf(schema?.fields, name)?.forceNew && !ignoresAllOf(block, name),
  );
  return sourcesOfFields(instance, names);
}

/** Where nothing was mined, `replacedBy` settles the arguments, but names no field of a nested block. */
function editsOfUnknownEffect(context: ModuleAnalysis, revision: Revision): string[] {
  const { block, facts, schema } = revision.resource;
  const isListed = facts.replacedBy !== undefined && !holdsForceNew(schema?.fields);
  const unsettled = isListed ? blocksOf(block).map(generatedType) : [];
  return changeIn(revision, context)
    .edits.filter(
      ({ path, mayForce, ignoredBy }) =>
        ignoredBy !== "ignore_changes" && (mayForce ?? unsettled.includes(String(path[0]))),
    )
    .map(({ path }) => String(path[0]));
}

/**
 * Of the things that some content reads, one whose values the edits may change although the
 * expression is the same: it is new, a resource that is replaced, or a data source that is edited.
 */
export function changedSourceIn(
  context: ModuleAnalysis,
  { module, earlier }: Revision,
  sources: readonly Ref[],
): string | undefined {
  const isRead = (address: string): boolean =>
    sources.some((source) => isWithin(source, module.addressOf(address)));
  const newCall = [...module.module.calls.keys()].find(
    (name) => !earlier.module.calls.has(name) && isRead(`module.${name}`),
  );
  if (newCall !== undefined) return `module.${newCall}`;
  return [...module.module.resources.values()].find((source) => {
    if (!isRead(source.address)) return false;
    const old = earlier.module.resources.get(source.address);
    if (!old) return true;
    if (source.isData) return printOf(module, source) !== printOf(earlier, old);
    const known = context.withFacts(source);
    return known && revisionsOf(known, context).some((each) => getsNewObject(context, each));
  })?.address;
}

function printOf(module: ModuleInstance, resource: Resource): string | undefined {
  return module
    .instancesOf(resource)
    ?.map((instance) => contentOfFields(instance).print)
    .join();
}

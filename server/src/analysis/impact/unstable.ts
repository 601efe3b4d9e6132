/** Finds the arguments that replace a resource and that a plan cannot know, although nothing is edited. */
import { first } from "../../common/collections";
import type { BlockInstance } from "../../evaluation/block-instance";
import type { ModuleInstance, ResourceSite } from "../../evaluation/module-instance";
import { type Fields, fieldOf, holdsForceNew } from "../../knowledge/schema";
import { splitAddress } from "../../modules/addresses";
import { attributeOf } from "../../syntax/query";
import type { Attribute, Call, Expression } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { IMPURE_FUNCTIONS } from "../../values/functions";
import { leavesOf, type Operand, type Ref } from "../../values/term";
import { elementsOf, isMapping, type UnknownValue, type Value } from "../../values/value";
import { argumentsOf } from "../changes/arguments";
import { changeOf, type Configured } from "../changes/change";
import { addressOf, callNamed } from "../comparison/addresses";
import { dependsOnAround, type DependsOn } from "../comparison/deferral";
import { childrenOf, instancesBehind, modulesUnder, sitesOf } from "../comparison/instance-walk";
import { givenFields } from "../content";
import { type KnownResource, type ModuleAnalysis, moduleQuery } from "../module-analysis";

const PLAN_TIME = "plantimestamp";

/** Of one block. Its other instances are made by the same expressions. */
const MOST_INSTANCES = 20;

export interface UnstableArgument {
  readonly site: ResourceSite;
  readonly attribute: Attribute;
  /** With the keys of maps, and no positions. */
  readonly path: readonly string[];
  readonly value: UnknownValue;
}

/** Whether it gives another result in each run. */
export function isVolatile(expression: Expression): expression is Call {
  const name = expression.kind === "call" ? expression.name.text.replace(/^core::/, "") : "";
  return IMPURE_FUNCTIONS.has(name) || name === PLAN_TIME;
}

/** The call that gives the argument another value in each run, unless a resource stands in between. */
export function volatileCallBehind({ site, attribute, value }: UnstableArgument): Call | undefined {
  const name =
    value.wait?.awaited.text.replace("()", "") ?? (holdsPlanTime(value.origin) && PLAN_TIME);
  return name ? callBehind(site.owner, attribute.value, name, new Set()) : undefined;
}

/** Each `depends_on` that can leave a data source which the argument reads to the apply. */
export function deferralsBehind({ site, value }: UnstableArgument): (DependsOn & { read: Ref })[] {
  return dataSourcesIn(value.origin).flatMap((read) => {
    const [found] = instancesBehind(site.owner.root, read);
    if (!found || "folder" in found.declaration) return [];
    return dependsOnAround(found.owner, found.declaration).map((each) => ({ ...each, read }));
  });
}

/** Of all resources that run with this module instance. */
export function unstableAround(
  { root }: ModuleInstance,
  context: ModuleAnalysis,
): UnstableArgument[] {
  return unstableUnder(root, context);
}

const unstableUnder = moduleQuery((root: ModuleInstance, context) =>
  modulesUnder(root).flatMap((owner) =>
    owner.module.resources.keys().flatMap((address) => unstableIn(owner, address, context)),
  ),
);

export function unstableIn(
  owner: ModuleInstance,
  address: string,
  context: ModuleAnalysis,
): UnstableArgument[] {
  const written = owner.module.isAsWritten(address)
    ? owner.module.resources.get(address)
    : undefined;
  const sites = written && !written.isData ? sitesOf(owner, written).slice(0, MOST_INSTANCES) : [];
  return sites.flatMap((site) => unstableOf(site, context));
}

export function unstableOf(site: ResourceSite, context: ModuleAnalysis): UnstableArgument[] {
  const resource = context.withFacts(site.resource);
  if (resource === undefined) return [];
  const fields = resource.schema?.fields;
  const mayReplace = (name: string): boolean => {
    const field = fieldOf(fields, name) ?? {};
    const isFlagged =
      field.forceNew === true || field.forceNewIf !== undefined || holdsForceNew(field.fields);
    return isFlagged || resource.facts.replacedBy?.includes(name) === true;
  };
  const names = givenFields(site.instance, "").filter(mayReplace);
  const suspects = unknownsOf(site.instance, names, []).filter(({ value }) => isSuspect(value));
  const forcing = suspects.length > 0 ? forcingPathsOf(site, resource, fields, context) : [];
  return suspects
    .filter(({ path }) => forcing.some((dotted) => `${path.join(".")}.`.startsWith(`${dotted}.`)))
    .map((suspect) => ({ ...suspect, site }));
}

function unknownsOf(
  instance: BlockInstance,
  names: readonly string[],
  above: readonly string[],
): Omit<UnstableArgument, "site">[] {
  return names.flatMap((name) => {
    const attribute = attributeOf(instance.body, name);
    const path = [...above, name];
    if (attribute)
      return partsOf(instance.value(name), path).map((part) => ({ ...part, attribute }));
    return (instance.nested(name) ?? []).flatMap((block) =>
      unknownsOf(block, givenFields(block, name), path),
    );
  });
}

function partsOf(
  value: Value,
  path: readonly string[],
): Pick<UnstableArgument, "path" | "value">[] {
  if (value.kind === "unknown") return [{ path, value }];
  if (isMapping(value))
    return [...value.entries].flatMap(([key, entry]) => partsOf(entry, [...path, key]));
  return elementsOf(value).flatMap((item) => partsOf(item, path));
}

function isSuspect({ wait, origin }: UnknownValue): boolean {
  return wait !== undefined || holdsPlanTime(origin) || dataSourcesIn(origin).length > 0;
}

/** Where a plan replaces the instance if each of its unknown values is another than it was. */
function forcingPathsOf(
  site: ResourceSite,
  resource: KnownResource,
  fields: Fields | undefined,
  context: ModuleAnalysis,
): string[] {
  const before = new Map<string | undefined, number>();
  const configured = (editions: typeof before): Configured => ({
    ...site,
    resource,
    address: addressOf(site),
    arguments: argumentsOf(site.instance, fields, editions),
  });
  const old = configured(before);
  // Each unknown gets the next free number.
  const after: typeof before = new Map([...before.values()].map((taken) => [String(taken), taken]));
  const { edits } = changeOf(old, configured(after), context);
  return edits.filter(({ forces, ignoredBy }) => forces && !ignoredBy).map(({ dotted }) => dotted);
}

/** A choice or a comparison may well come out the same. */
function isSteadying(term: Operand): boolean {
  return term.kind === "call" && ["if", "timecmp", "coalesce", "length"].includes(term.operation);
}

function holdsPlanTime(term: Operand | undefined): boolean {
  if (term?.kind !== "call" || isSteadying(term)) return false;
  return term.operation === PLAN_TIME || term.operands.some(holdsPlanTime);
}

function dataSourcesIn(term: Operand | undefined): Ref[] {
  if (term?.kind === "call") return isSteadying(term) ? [] : term.operands.flatMap(dataSourcesIn);
  return leavesOf(term).filter((leaf): leaf is Ref => leaf.kind === "ref" && leaf.to === "data");
}

/** Through locals, variables and outputs. */
function callBehind(
  owner: ModuleInstance,
  expression: Expression,
  name: string,
  seen: Set<Expression>,
): Call | undefined {
  if (seen.has(expression)) return undefined;
  seen.add(expression);
  const inner = descendants(expression);
  return (
    inner.filter(isVolatile).find((call) => call.name.text.replace(/^core::/, "") === name) ??
    first(inner, (each) =>
      first(
        definitionsOf(owner, each),
        ([where, value]) => value && callBehind(where, value, name, seen),
      ),
    )
  );
}

function definitionsOf(
  owner: ModuleInstance,
  reference: Expression,
): [ModuleInstance, Expression | undefined][] {
  const { address = "", steps = [] } = splitAddress(reference) ?? {};
  const [root, name = ""] = address.split(".");
  const { module, caller } = owner;
  if (root === "local") return [[owner, module.locals.get(name)?.attribute.value]];
  if (root === "var") return caller ? [[caller.parent, caller.attribute(name)?.value]] : [];
  const call = callNamed(module, address);
  const outputs = steps.flatMap((step) => (step.kind === "member" ? step.name : []));
  return (call ? childrenOf(owner, call) : []).flatMap((child) =>
    outputs
      .flatMap((output) => child.module.outputs.get(output) ?? [])
      .map(({ block }): [ModuleInstance, Expression | undefined] => [
        child,
        attributeOf(block, "value")?.value,
      ]),
  );
}

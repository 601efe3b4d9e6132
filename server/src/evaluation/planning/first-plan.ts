import { ownEntry } from "../../common/collections";
import type { PlannedFrom, Planning } from "../../knowledge/facts";
import { providerOfType } from "../../knowledge/knowledge";
import { holds } from "../../knowledge/ranges";
import { type Field, fieldOf, type FoundSchema, isSettable } from "../../knowledge/schema";
import type { Project } from "../../modules/project";
import type { Versions } from "../../modules/versions";
import { type Computed, queryIn } from "../../query/query";
import { attributeOf, blocksGenerating } from "../../syntax/query";
import { asText } from "../../values/convert";
import { isSensitive } from "../../values/inspect";
import { STRING, typeOf } from "../../values/type";
import {
  elementsOf,
  isSequence,
  stringValue,
  tupleValue,
  unknownValue,
  type Value,
} from "../../values/value";
import { partly, waitIn, waitOfWhole } from "../../values/waiting";
import type { BlockInstance } from "../block-instance";
import { typeOfField } from "../field-types";
import { ModuleInstance, type PlanModel, type ResourceSite } from "../module-instance";
import { isCreated, late, textOf, waiting } from "./awaited";
import { deferralOf } from "./deferral";

export const REFINEMENTS_SINCE = "1.6";
/** Before it, a data source was read in a step of its own, by other rules. */
const DEFERRAL_SINCE = "0.14";

/** What a plan from an empty state knows of resources. Only what it surely lacks carries a `wait`. */
class FirstPlan implements PlanModel {
  readonly lacksRefinements: boolean;

  constructor(
    private readonly project: Project,
    private readonly versions: Versions,
  ) {
    this.lacksRefinements = !versions.atLeast(REFINEMENTS_SINCE);
  }

  attribute(site: ResourceSite, name: string, readBack: Value | undefined): Value | undefined {
    const { owner, resource, instance } = site;
    const field = fieldOf(this.project.schemaOf(owner.module, resource)?.fields, name);
    const configured = instance.value(name);
    if (configured.kind !== "null") return asConfigured(configured, readBack, field);
    if (resource.isData) return field && this.ofDataSource(site, name, field);
    return isCreated(owner, resource) ? this.ofNewResource(site, name) : undefined;
  }

  /** It goes by the schema that we ship, as an installed one may have fields that were never measured. */
  private ofNewResource(site: ResourceSite, name: string): Value | undefined {
    const { type } = site.resource;
    const knowledge = this.project.knowledgeFor(site.owner.module.folder);
    const provider = this.project.providerVersionOf(site.owner.module, site.resource);
    if (provider === undefined) return undefined;
    const versions = { terraform: this.versions.terraform.version, provider };
    const facts = knowledge.provider(providerOfType(type));
    const planning = facts?.planned?.find((fact) => holds(fact, versions));
    if (planning === undefined) return undefined;
    const schema = knowledge.schema("resource", type, provider);
    if (schema === undefined) return withoutSchema(site, planning, name);
    const field = fieldOf(schema.fields, name);
    if (field === undefined) return undefined;
    const derivation = facts?.plannedFrom?.find(
      (fact) => fact.type === type && fact.attributes.includes(name) && holds(fact, versions),
    );
    return derivation
      ? derivedField(site, derivation, name, field)
      : unsetField({ site, planning, schema }, site.instance, name, field);
  }

  /** Terraform does not ask the provider about a deferred read, so the schema says all. */
  private ofDataSource(site: ResourceSite, name: string, field: Field): Value | undefined {
    const isFilledIn = field.computed && field.form !== "block" && !isWritten(site.instance, name);
    const cause = isFilledIn && this.versions.atLeast(DEFERRAL_SINCE) && deferralOf(site);
    if (!cause) return undefined;
    return waiting(
      { ...cause, text: textOf(site, name), isDeferredRead: true },
      typeOfField(field),
    );
  }
}

interface NewResource {
  readonly site: ResourceSite;
  readonly planning: Planning;
  readonly schema: FoundSchema;
}

/** A provider must plan an argument as it is configured, and so as unknown where it is unknown. */
function asConfigured(
  configured: Value,
  readBack: Value | undefined,
  field: Field | undefined,
): Value | undefined {
  const wait = waitOfWhole(configured) ?? partly(waitIn(configured));
  if (wait === undefined || (readBack && waitIn(readBack))) return readBack;
  // The provider may keep what the plan knows of the value.
  const notNull = configured.kind !== "unknown" || configured.notNull;
  const type = field ? typeOfField(field) : undefined;
  const sensitive = isSensitive(configured);
  return { ...unknownValue("apply"), type, notNull, sensitive, wait: type ? wait : partly(wait) };
}

function withoutSchema(site: ResourceSite, planning: Planning, name: string): Value | undefined {
  const { type } = site.resource;
  if (planning.late?.[type]?.includes(name)) return { ...late(site, name, STRING), notNull: true };
  const argument = ownEntry(planning.copies?.[type], name);
  const copied = argument === undefined ? undefined : site.instance.value(argument);
  // The copy of a null is null, and an input that we lack may be one.
  const mayBeNull = copied?.kind === "null" || (copied?.kind === "unknown" && !copied.wait);
  return copied && !mayBeNull ? late(site, name, typeOf(copied)) : undefined;
}

/** `path` ends in a field that `block` gives no value, though it may hold blocks of that name. */
function unsetField(
  created: NewResource,
  block: BlockInstance,
  path: string,
  field: Field,
): Value | undefined {
  const name = path.slice(path.lastIndexOf(".") + 1);
  const isLeftOut = !isWritten(block, name);
  const isEarly = mayBePlannedEarly(created, created.site.resource.type, path, field);
  if (isEarly && (isLeftOut || field.form !== "block")) return undefined;
  if (isLeftOut) {
    return field.computed ? late(created.site, path, typeOfField(field)) : undefined;
  }
  const nested = field.nesting === "list" ? block.nested(name) : undefined;
  const items = nested?.map((inner) =>
    unknownValue("apply", undefined, (member) => {
      const innerField = attributeOf(inner.body, member)
        ? undefined
        : fieldOf(field.fields, member);
      return innerField && unsetField(created, inner, `${path}.${member}`, innerField);
    }),
  );
  return items?.length ? { ...tupleValue(items), kindUnsure: true } : undefined;
}

function isWritten({ body }: BlockInstance, name: string): boolean {
  return blocksGenerating(body, name).length > 0;
}

/** Whether the plan of a new resource may know a field that is not set, by its source or by a real plan. */
function mayBePlannedEarly(
  { planning, schema }: { readonly planning: Planning; readonly schema: FoundSchema },
  type: string,
  path: string,
  field: Field,
): boolean {
  const isListed =
    planning.earlyEverywhere?.includes(path) || planning.early?.[type]?.includes(path);
  if (isListed || field.default !== undefined || field.hasDefaultFunction) return true;
  if (!field.computed) return false;
  // Only the source shows that a block is computed, so the samples say nothing of it.
  if (field.form === "block") return field.plannedEarly === true;
  // The samples hold few nested blocks, and only the source shows a default in another.
  const isSampled =
    !planning.unplanned?.includes(type) && !(path.includes(".") && isSettable(field));
  // With no place in the source, the flag is only a caution, which a real plan outweighs.
  if (field.plannedEarly) return field.at !== undefined || !isSampled;
  const isMined = schema.file !== undefined && schema.carriedFrom === undefined;
  return !isSampled && !isMined && isSettable(field) && path !== "id";
}

const planned = new WeakMap<ModuleInstance, Computed<ModuleInstance | undefined>>();

/** The same instance, as a plan from an empty state sees it. */
export function plannedInstance(
  instance: ModuleInstance,
  project: Project,
): ModuleInstance | undefined {
  return queryIn(planned, instance, () => find(instance, project));
}

function find(
  { caller, module, prefix, chosenInputs, scenario }: ModuleInstance,
  project: Project,
): ModuleInstance | undefined {
  if (caller === undefined) {
    const plan = new FirstPlan(project, project.versions(module.folder));
    return new ModuleInstance(project, module, { scenario, plan, inputs: chosenInputs });
  }
  const siblings = plannedInstance(caller.parent, project)?.childrenOf(caller.call);
  return siblings?.find((sibling) => sibling.prefix === prefix);
}

/** A computed attribute that the provider works out from arguments, and so only if the plan knows those. */
function derivedField(
  site: ResourceSite,
  fact: PlannedFrom,
  name: string,
  field: Field,
): Value | undefined {
  const given = valuesOf(site, fact.arguments);
  if (given.length === 0 || waitIn(...given)) return late(site, name, typeOfField(field));
  return fact.elements && objectsOf(site, name, fact.elements);
}

function objectsOf(
  site: ResourceSite,
  name: string,
  { member, from }: NonNullable<PlannedFrom["elements"]>,
): Value | undefined {
  const given = valuesOf(site, from);
  const keys = given
    .flatMap((value) => (isSequence(value) ? elementsOf(value) : value))
    .map(asText);
  if (given.some(isSensitive) || !keys.every((key) => key !== undefined)) return undefined;
  const objects = [...new Set(keys)].map((key) =>
    unknownValue("apply", undefined, (wanted) =>
      wanted === member ? stringValue(key) : late(site, `${name}[*].${wanted}`, STRING),
    ),
  );
  return { ...tupleValue(objects), kindUnsure: true };
}

function valuesOf({ instance }: ResourceSite, names: readonly string[]): Value[] {
  return names.map((name) => instance.value(name)).filter(({ kind }) => kind !== "null");
}

import { type Body, providerBlocksOf } from "../../analysis/bodies";
import { nameSpanOf } from "../../analysis/fields";
import { ignoredEntries } from "../../analysis/ignore-changes";
import { type ModuleAnalysis, moduleQuery } from "../../analysis/module-analysis";
import { type Absence, absenceOf } from "../../analysis/name-history";
import { namedBodiesIn, namesOf } from "../../analysis/named-bodies";
import { invalidAccessesIn, type Read, readsIn } from "../../analysis/reads";
import { elementOf } from "../../analysis/shapes";
import { repetitionOf } from "../../evaluation/block-instance";
import type { FieldOrigin } from "../../evaluation/validation";
import { splitAddress } from "../../modules/addresses";
import { quoted } from "../../edits/code";
import type { Rewrite } from "../../edits/rewrite";
import { fieldOf, type Fields, isComputedOnly } from "../../knowledge/schema";
import type { Module, Resource } from "../../modules/module";
import { occurrencesIn } from "../../modules/references";
import { providerNameOf } from "../../modules/requirements";
import type { Unit } from "../../modules/units";
import {
  attributeOf,
  attributesOf,
  isDynamic,
  leadingNames,
  literalText,
  META_ARGUMENTS,
  META_BLOCKS,
  nameOf,
} from "../../syntax/query";
import { isIdentifier } from "../../syntax/scanner";
import type { Place } from "../../syntax/source-file";
import type { Item, Step } from "../../syntax/tree";
import { blockIn, listFieldsOf } from "../blocks/block-names";
import { type Failure, failureOf } from "../failure";
import { slipAmong } from "./absences";

/** Terraform's own, at the top of a resource: `_` holds arguments whose names it has reserved. */
const OWN_NAMES = new Set([...META_ARGUMENTS, ...META_BLOCKS, "_", "dynamic", "//"]);
const OWN_SETTINGS = new Set([...OWN_NAMES, "alias", "version", "source", "locals"]);
const REFUSED: Failure = { severity: "error", outcome: "validation fails" };

/** A name that the fields in use do not have at its place. */
interface Unlisted extends Place {
  readonly resource: Resource;
  /** They are a schema's, and not only the history's. */
  readonly isBySchema: boolean;
  readonly noun: "argument" | "block" | "attribute";
  readonly name: string;
  /** The blocks that lead to it. */
  readonly path: readonly string[];
  /** The real names that could stand there. */
  readonly candidates: readonly string[];
  readonly failure: Failure;
  /** Where it is set rather than read. */
  readonly item?: Item;
}

export interface UnknownName extends Unlisted {
  /** Undefined where the history of names does not confirm it. */
  readonly absence: Absence | undefined;
  /** The candidate from which it differs by a slip, unless some release has it as it is. */
  readonly slip: string | undefined;
}

/** Leaves out those of which a more specific rule speaks. */
export const unknownNamesIn = moduleQuery((unit: Unit, context): readonly UnknownName[] =>
  [
    ...namedBodiesIn(unit, context).flatMap((body) => [
      ...setIn(context, body),
      ...ignoredIn(body),
    ]),
    ...readIn(unit, context),
    ...readsIn(unit, context).flatMap((read) => readWithoutSchema(context, read)),
  ].map((unlisted) => {
    const { resource, path, name, candidates } = unlisted;
    const absence = absenceOf(context, resource, [...path, name]);
    return { ...unlisted, absence, slip: slipAmong(name, candidates, absence) };
  }),
);

/** Whether it is Terraform's own, and no concern of the provider's. */
export function isOwnName({ resource, path }: Body, name: string): boolean {
  const own = resource.block.type.text === "provider" ? OWN_SETTINGS : OWN_NAMES;
  return path.length === 0 && own.has(name);
}

/** How a mistake in a block shows. Terraform drops a provider configuration that nothing uses. */
export function refusalIn({ module }: ModuleAnalysis, { block, type }: Resource): Failure {
  if (block.type.text !== "provider") return REFUSED;
  const alias = literalText(attributeOf(block, "alias")?.value);
  const isUsed =
    alias === undefined
      ? module.calls.size > 0 ||
        [...module.resources.values()].some((resource) => providerNameOf(resource) === type)
      : occurrencesIn(module).some(
          ({ expression }) =>
            (literalText(expression) ?? leadingNames(expression).join(".")) === `${type}.${alias}`,
        );
  return isUsed ? REFUSED : { severity: "warning", outcome: "validation fails once it is used" };
}

function setIn(context: ModuleAnalysis, body: Body): Unlisted[] {
  const { resource, schema, fields, path, block } = body;
  if (!fields) return [];
  const items = [...attributesOf(block), ...providerBlocksOf(body)];
  return items.flatMap((item): Unlisted[] => {
    const name = nameOf(item);
    if (name === "" || fieldOf(fields, name) || isSpokenFor(context, body, item, name)) return [];
    const taken = new Set(attributesOf(block).map(nameOf));
    const candidates = Object.entries(fields).flatMap(([other, field]) =>
      isComputedOnly(field) || taken.has(other) ? [] : other,
    );
    const noun = item.kind === "block" ? "block" : "argument";
    const place = { file: resource.file, span: nameSpanOf(item), isBySchema: Boolean(schema) };
    return [
      {
        ...place,
        resource,
        noun,
        name,
        path,
        candidates,
        failure: refusalIn(context, resource),
        item,
      },
    ];
  });
}

function isSpokenFor(context: ModuleAnalysis, body: Body, item: Item, name: string): boolean {
  if (blockIn(body, name) || isMovedToAssociation(body, name)) return true;
  const { block, path, resource } = body;
  if (path.length === 0) return isOwnName(body, name);
  if (name === "count" || name === "for_each" || (resource.file.isJson && name === "dynamic"))
    return true;
  if ((name === "content" || name === "iterator") && attributeOf(block, "for_each")) return true;
  const { parent } = body;
  const intended = parent && blockIn(parent, path.at(-1) ?? "");
  const lists = parent && intended ? listFieldsOf(context, parent, block, intended) : [];
  return lists.some(({ attribute }) => attribute === item);
}

function isMovedToAssociation({ parent, path }: Body, name: string): boolean {
  const moved = parent?.known?.facts.removedArguments ?? [];
  return moved.some(({ block, argument }) => block === path[0] && argument === name);
}

/** The entries of `ignore_changes`. 0.11 takes any text there. */
function ignoredIn({ resource, schema, fields, path }: Body): Unlisted[] {
  if (!fields || path.length > 0) return [];
  const holder = { resource, fields, path, isBySchema: Boolean(schema) };
  return ignoredEntries(resource.block).flatMap((entry) => {
    const [name] = leadingNames(entry);
    if (name === undefined || name === "all" || fieldOf(fields, name)) return [];
    const span = { start: entry.start, end: entry.start + name.length };
    return attributeIn(holder, { file: resource.file, span }, name, REFUSED);
  });
}

function readIn(unit: Unit, context: ModuleAnalysis): Unlisted[] {
  return invalidAccessesIn(unit, context).flatMap((read) => {
    const origin = read.subject.kind === "object" ? read.subject.origin : undefined;
    const fields = origin?.field.fields;
    if (!fields || !isJudgedAlike(context, origin)) return [];
    const { resource, path } = origin;
    return readFrom({ resource, fields, path, isBySchema: true }, context, read, read.step);
  });
}

/** A called module may hand out a whole resource, and be judged by another provider than its caller. */
function isJudgedAlike({ project, module }: ModuleAnalysis, origin: FieldOrigin): boolean {
  if (origin.module === module) return true;
  const releaseIn = (each: Module): string =>
    `${project.providerOf(each, origin.resource)} ${project.providerVersionOf(each, origin.resource)}`;
  return releaseIn(module) === releaseIn(origin.module);
}

/** Without a schema, only an attribute that follows the resource's address. */
function readWithoutSchema(context: ModuleAnalysis, read: Read): Unlisted[] {
  const { module, project } = context;
  const { root } = read;
  const isUndescribed =
    root.kind === "object"
      ? root.soleInstanceOf && !root.origin
      : elementOf(root).kind === "unsure";
  if (!isUndescribed) return [];
  const reference = splitAddress(read.expression);
  const resource = reference?.address.includes("_") && module.resources.get(reference.address);
  if (!reference || !resource || project.schemaOf(module, resource)) return [];
  const [first, second] = reference.steps;
  const isRepeated = repetitionOf(resource.block) !== undefined;
  const step = isRepeated && first?.kind !== "member" ? second : first;
  // After an address with `for_each`, a name may be a key, as it may after a splat.
  const mayBeKey =
    isRepeated &&
    first?.kind !== "index" &&
    (step === first || attributeOf(resource.block, "for_each"));
  const fields =
    step && !mayBeKey && module.isAsWritten(resource.address) && namesOf(context, resource);
  return fields
    ? readFrom({ resource, fields, path: [], isBySchema: false }, context, read, step)
    : [];
}

/** A resource, or a block in one. */
type Holder = Pick<Unlisted, "resource" | "path" | "isBySchema"> & { readonly fields: Fields };

function readFrom(holder: Holder, context: ModuleAnalysis, read: Read, step: Step): Unlisted[] {
  if (step.kind !== "member" || fieldOf(holder.fields, step.name)) return [];
  const failure = failureOf(context, read, step);
  const span = { start: step.end - step.name.length, end: step.end };
  return failure ? [attributeIn(holder, { file: read.file, span }, step.name, failure)] : [];
}

function attributeIn(
  { fields, ...holder }: Holder,
  place: Place,
  name: string,
  failure: Failure,
): Unlisted {
  return { ...holder, ...place, noun: "attribute", name, candidates: Object.keys(fields), failure };
}

export function rename(
  rewrite: Rewrite,
  { file, span, item, name }: UnknownName,
  to: string,
): Rewrite {
  if (item?.kind !== "block" || !isDynamic(item)) return rewrite.replace(file, span, to);
  const collection = attributeOf(item, "for_each");
  // The content still calls its iterator by the old name.
  if (collection && !attributeOf(item, "iterator") && isIdentifier(name))
    rewrite.insertAbove(file, collection, `iterator = ${name}`);
  return rewrite.replace(file, span, quoted(to));
}

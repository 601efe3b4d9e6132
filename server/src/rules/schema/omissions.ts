import type { Body } from "../../analysis/bodies";
import { type ModuleAnalysis, moduleQuery } from "../../analysis/module-analysis";
import {
  allowedIn,
  describePlaced,
  isRequiredIn,
  lifeOf,
  type PlacedRelease,
  placedReleaseOf,
  reachesDownToKnown,
} from "../../analysis/name-history";
import { namedBodiesIn } from "../../analysis/named-bodies";
import { exactReleaseOf } from "../../analysis/releases";
import { memoised } from "../../common/memo";
import { isPresent, type Presence, REQUIRED, UNSURE } from "../../knowledge/history";
import { type Field, fieldOf, type Fields, takesBlocks } from "../../knowledge/schema";
import { isOverrideFile } from "../../modules/files";
import { isWhollyRead } from "../../modules/interface";
import type { Unit } from "../../modules/units";
import { isDynamic, nameOf } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import type { Failure } from "../failure";
import { isOwnName, refusalIn } from "./unknown-names";

export type Entry = readonly [name: string, field: Field];

/** What one body lacks of what the judged release requires. */
export interface Omission extends Place, Failure {
  readonly body: Body;
  /** Completes "which ... requires". */
  readonly requiredBy: string;
  readonly missing: readonly Entry[];
  /** Required only by assumption: the module allows an older release that can do without them. */
  readonly misfitting: readonly Requirement[];
}

interface Requirement {
  readonly name: string;
  readonly release: PlacedRelease;
  readonly life: readonly Presence[];
}

export const omissionsIn = moduleQuery((unit: Unit, context): readonly Omission[] =>
  namedBodiesIn(unit, context).flatMap((body) => {
    const unwritten = unwrittenIn(body);
    const failure =
      unwritten.length > 0 && isWhollyRead(context.module) && failureIn(context, body);
    return (failure && omissionOf(context, body, unwritten, failure)) || [];
  }),
);

/** The provider fills some in from the environment. */
export const requiredAmong = memoised((fields: Fields): readonly Entry[] =>
  Object.entries(fields).filter(
    ([, field]) => field.required && !field.hasDefaultFunction && field.default === undefined,
  ),
);

function unwrittenIn(body: Body): Entry[] {
  const { resource, block, fields, path } = body;
  if (!fields) return [];
  const written = block.items.map(nameOf);
  // A provider's schema does not show which of its settings a variable of the environment can give.
  const isSetting = resource.block.type.text === "provider" && path.length === 0;
  const unwritten = requiredAmong(fields).filter(
    ([name, field]) => !written.includes(name) && (!isSetting || takesBlocks(field)),
  );
  const isKnown = (name: string): boolean =>
    fieldOf(fields, name) !== undefined || isOwnName(body, name);
  // A name that the schema lacks may be the missing one, misspelt or as another version has it.
  return unwritten.length > 0 && written.every(isKnown) ? unwritten : [];
}

function failureIn(context: ModuleAnalysis, body: Body): Failure | undefined {
  const { resource, block, blocks } = body;
  const keyword = resource.block.type.text;
  const isOverridden =
    keyword !== "resource" &&
    keyword !== "data" &&
    context.module.blocks(keyword).some(({ file }) => isOverrideFile(file.path));
  if (isOverridden) return undefined;
  if (blocks.some(isDynamic))
    return { severity: "warning", outcome: "a plan that generates it fails" };
  const isEmpty = block.items.every((item) => isOwnName(body, nameOf(item)));
  const refusal = refusalIn(context, resource);
  if (keyword !== "provider" || block !== resource.block || !isEmpty) return refusal;
  // Validation passes over an empty provider block, as in a called module it stands for the caller's.
  // One with only an alias or a version is evidently meant so.
  return context.isRoot && refusal.severity === "error" && block.items.length === 0
    ? { severity: "warning", outcome: "a plan of this module fails" }
    : undefined;
}

function omissionOf(
  context: ModuleAnalysis,
  body: Body,
  unwritten: readonly Entry[],
  failure: Failure,
): Omission | undefined {
  const { resource, block, blocks, path } = body;
  const header = block.type.text === "content" && path.at(-1) !== "content" ? blocks.at(-2) : block;
  const place = { body, file: resource.file, span: header?.labels.at(-1) ?? block.type };
  const exact = body.schema && exactReleaseOf(context, resource);
  if (exact) return { ...place, ...failure, requiredBy: exact, missing: unwritten, misfitting: [] };

  const release = placedReleaseOf(context, resource);
  if (!release || !reachesDownToKnown(context, release)) return undefined;
  const required = unwritten
    .map(([name]) => ({ name, release, life: lifeOf(release, resource, [...path, name]) }))
    .filter(({ life }) => isRequiredIn(release, life));
  const misfitting = release.isAssumed ? required.filter((each) => wasNeedless(body, each)) : [];
  const missing = unwritten.filter(([name]) =>
    required.some((each) => each.name === name && !misfitting.includes(each)),
  );
  const isSure = !release.isPastKnown && !release.isAssumed;
  return {
    ...place,
    ...failure,
    severity: isSure ? failure.severity : "warning",
    requiredBy: isSure ? describePlaced(release) : "the provider",
    missing,
    misfitting,
  };
}

/** In some allowed release that has the block. */
function wasNeedless({ resource, path }: Body, { release, life }: Requirement): boolean {
  const holder = lifeOf(release, resource, path);
  return allowedIn(release).some(
    (isAllowed, at) =>
      isAllowed && isPresent(holder[at]) && life[at] !== REQUIRED && life[at] !== UNSURE,
  );
}

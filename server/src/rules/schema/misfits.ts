/**
 * Where nothing caps a provider's version, all that the newest release refuses has one cause: the
 * module does not say which version it is written for. So one finding speaks for several rules.
 */
import { describeBody } from "../../analysis/bodies";
import { type ModuleAnalysis, moduleQuery } from "../../analysis/module-analysis";
import {
  allowedIn,
  lifeOf,
  type PlacedRelease,
  placedReleaseOf,
} from "../../analysis/name-history";
import { namedBodiesIn } from "../../analysis/named-bodies";
import { describeRelease } from "../../analysis/releases";
import { listOf } from "../../common/wording";
import { ABSENT, isPresent, type Presence, REQUIRED } from "../../knowledge/history";
import { type Unit, unitsIn } from "../../modules/units";
import { nameOf } from "../../syntax/query";
import { type GroupCheck, READERS, type Report } from "../rule";
import { isMisfit } from "./absences";
import { absentTypeIn } from "./absent-types";
import { omissionsIn } from "./omissions";
import { type Lack, lackOfName, lackOfType, toSuccessors } from "./removals";
import { unknownNamesIn } from "./unknown-names";

/** The blocks that hold a provider's names, or read them. */
export const NAME_HOLDERS = [...READERS, "ephemeral"];

export interface Misfit extends Omit<Lack, "absence" | "severity"> {
  /** The rule that speaks for all, where this one comes first. */
  readonly rule: string;
  readonly release: PlacedRelease;
  /** For each known release, whether it may take this. */
  readonly fits: readonly boolean[];
  readonly isOmission?: true;
}

export function misfitsLedBy(rule: string): GroupCheck<Misfit> {
  return {
    inDeclaration: misfitsIn,
    keyOf: ({ release }) => release.provider,
    check(misfits, context) {
      const lead = misfits.find(({ isOmission }) => !isOmission) ?? misfits[0];
      const others = misfits.filter((misfit) => misfit !== lead);
      return lead.rule === rule ? [reportOf(context, lead, others)] : [];
    },
  };
}

/** Whether that finding already says what was assumed of a provider. */
export function hasMisfits(context: ModuleAnalysis, provider: string): boolean {
  return unitsIn(context.module).some((unit) =>
    misfitsIn(unit, context).some(({ release }) => release.provider === provider),
  );
}

const misfitsIn = moduleQuery((unit: Unit, context): readonly Misfit[] => {
  const misfits: Misfit[] = [];
  const note = (lack: Lack, noun: "type" | "argument"): void => {
    const { release, life, removed } = lack.absence;
    const unknown = noun === "type" ? "schema/unknown-type" : "schema/unknown-name";
    const rule = removed ? `schema/removed-${noun}` : unknown;
    misfits.push({ ...lack, rule, release, fits: life.map((each) => each !== ABSENT) });
  };
  const absent = absentTypeIn(unit, context);
  if (absent && isMisfit(context, absent.absence, absent.slip)) note(lackOfType(absent), "type");
  for (const unknown of unknownNamesIn(unit, context)) {
    const { absence, slip } = unknown;
    if (absence && isMisfit(context, absence, slip)) note(lackOfName(unknown, absence), "argument");
  }
  for (const { body, file, span, outcome, misfitting } of omissionsIn(unit, context)) {
    for (const { name, release, life } of misfitting) {
      const statement = `${release.provider} now requires ${name} in ${describeBody(body)}`;
      const fits = life.map((each) => each !== REQUIRED);
      const rule = "schema/missing-argument";
      misfits.push({ file, span, outcome, name, statement, rule, release, fits, isOmission: true });
    }
  }
  return misfits;
});

function reportOf(context: ModuleAnalysis, lead: Misfit, others: readonly Misfit[]): Report {
  const { file, span, release, statement, outcome, successor } = lead;
  const more = (verb: string, isOmission: true | undefined): string => {
    const alike = others.filter(
      (each) => each.isOmission === isOmission && each.name !== lead.name,
    );
    const names = [...new Set(alike.map(({ name }) => name))];
    return names.length > 0 ? ` It also ${verb} ${listOf(names)}.` : "";
  };
  const rest = more("lacks", undefined) + more("requires", true);
  const remedy = successor && rest === "" ? `Use ${successor.name}` : "Update the code";
  const fitting = fittingRange(context, release, [lead, ...others]);
  const from = fitting?.from ? `of at least ${fitting.from} and ` : "";
  const advice = fitting
    ? `${remedy}, or require a version ${from}below ${fitting.below}.`
    : `${remedy}: no release that Faultline knows takes all that the module uses.`;
  return {
    file,
    span,
    severity: "warning",
    message: `${statement}, so ${outcome} on ${describeRelease(release)}, ${release.reason}.${rest} ${advice}`,
    related: others.map((other) => ({
      file: other.file,
      span: other.span,
      message: `${other.statement}.`,
    })),
    affects: fitting && `${release.provider} >=${fitting.below}`,
    // The module may be run with an older version, which lacks the new names.
    fixes: () => [toSuccessors(context, [lead, ...others], true)],
  };
}

/** The newest run of allowed releases that may take the whole module. It has no `from` if all earlier ones may too. */
function fittingRange(
  context: ModuleAnalysis,
  release: PlacedRelease,
  misfits: readonly Misfit[],
): { readonly from: string | undefined; readonly below: string } | undefined {
  const { releases } = release.history;
  const allowed = allowedIn(release);
  const lives = livesOfNames(context, release.provider).filter((life) => life.some(isPresent));
  const mayFit = allowed.map(
    (isAllowed, at) =>
      isAllowed &&
      misfits.every(({ fits }) => fits[at]) &&
      lives.every((life) => life[at] !== ABSENT),
  );
  const last = mayFit.lastIndexOf(true);
  const below = releases[last + 1];
  if (last < 0 || below === undefined) return undefined;
  const start = mayFit.lastIndexOf(false, last) + 1;
  if (!allowed[start - 1]) return { from: undefined, below };
  const sure = mayFit.findIndex(
    (may, at) => may && at >= start && lives.every((life) => isPresent(life[at])),
  );
  return { from: releases[Math.max(start, sure)], below };
}

/** Of each type of a provider that the module declares, and each name that it sets. */
function livesOfNames(context: ModuleAnalysis, provider: string): Presence[][] {
  const bodies = unitsIn(context.module).flatMap((unit) => namedBodiesIn(unit, context));
  const lives = new Map<string, Presence[]>();
  for (const { resource, path, block } of bodies) {
    const release = placedReleaseOf(context, resource);
    if (release?.provider !== provider) continue;
    for (const each of [path, ...block.items.map((item) => [...path, nameOf(item)])]) {
      const key = [resource.block.type.text, resource.type, ...each].join();
      if (!lives.has(key)) lives.set(key, lifeOf(release, resource, each));
    }
  }
  return [...lives.values()];
}

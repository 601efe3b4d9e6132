/** What the three rules on objects that change their address have in common. */
import { addressText, isCall, keylessText } from "../../analysis/comparison/addresses";
import { declarationIn } from "../../analysis/comparison/instance-walk";
import { consequencesOf } from "../../analysis/impact";
import type { Relocation } from "../../analysis/impact/impact";
import { keysOf } from "../../analysis/impact/members";
import type { MovePlan, Statement } from "../../analysis/impact/moves";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { groupBy } from "../../common/collections";
import { MOVED_SINCE, movedText } from "../../edits/migration";
import type { Fix, Rewrite } from "../../edits/rewrite";
import { requireTerraform } from "../../edits/version-bounds";
import type { Declaration } from "../../modules/module";
import type { Unit } from "../../modules/units";
import { attributeOf } from "../../syntax/query";
import { codeOf, isAccepted } from "./acceptance";
import { blockFrom } from "./places";

/** Before it, no move could reach into a module of another package. */
const CROSS_PACKAGE_SINCE = "1.3";

export type Relocations = readonly [Relocation, ...Relocation[]];

type Cause = "other type" | "shift" | "other address";

/** Those of one cause that belong to a declaration, unless none is destroyed or the loss is accepted. */
export function relocationsOf(
  unit: Unit,
  context: ModuleAnalysis,
  cause: Cause,
): Relocations | undefined {
  const [first, ...others] = consequencesOf(unit, context)
    .relocations.filter(
      (each) => causeOf(each) === cause && !isAccepted(codeOfRelocation(each), context),
    )
    .sort((a, b) => Number(b.old.isDestroyed) - Number(a.old.isDestroyed));
  return first?.old.isDestroyed ? [first, ...others] : undefined;
}

function causeOf({ old, now }: Relocation): Cause {
  if (old.site?.resource.type !== now.site?.resource.type) return "other type";
  const isOneBlock = keylessText(old.destination) === keylessText(now.address);
  const isMovedAstray = keysOf(old).some(
    (key, at) => key !== keysOf({ address: old.destination })[at],
  );
  return isOneBlock && !isMovedAstray && (old.isInPlace || now.isInPlace)
    ? "shift"
    : "other address";
}

export function codeOfRelocation({ old, now, home }: Relocation): string {
  return codeOf(`${blockFrom(home, old.destination)} ${blockFrom(home, now.address)}`, home);
}

/** The sentence that says why the plan of moves cannot be written, if it cannot. */
export function obstacleTo(
  plan: MovePlan,
  { project, versions }: ModuleAnalysis,
): string | undefined {
  if (!versions.atLeast(MOVED_SINCE))
    return `Run terraform state mv in each workspace first, as moved blocks need Terraform ${MOVED_SINCE}.`;
  if ("obstacle" in plan)
    return `No moved block is offered, as ${plan.obstacle}. Run terraform state mv in each state.`;
  const tooOld = plan.statements.find(
    (each) => !project.versions(each.owner.module.folder).atLeast(sinceOf(each)),
  );
  return (
    tooOld &&
    `Run terraform state mv in each workspace first, as this move needs Terraform ${sinceOf(tooOld)}.`
  );
}

function sinceOf({ owner, from, to }: Statement): string {
  const entersPackage = [from, to].some(([first, ...rest]) => {
    const declaration = first && isCall(first) && declarationIn(owner.module, first.name);
    return (
      rest.length > 0 && declaration && "folder" in declaration && declaration.folder === undefined
    );
  });
  return entersPackage ? CROSS_PACKAGE_SINCE : MOVED_SINCE;
}

/** Adds the statements to a rewrite, and makes the fix. Undefined where one would have to be written in JSON. */
export function fixWithMoves(
  title: string,
  rewrite: Rewrite,
  statements: readonly Statement[],
  relocations: Relocations,
  { project }: ModuleAnalysis,
): Fix | undefined {
  for (const { written, from, to } of statements) {
    if (written?.file.isJson) return undefined;
    for (const [name, end] of Object.entries({ from, to })) {
      const value = written && attributeOf(written.block, name)?.value;
      if (value) rewrite.replace(written.file, value, addressText(end));
    }
  }
  const added = statements.filter(({ written }) => !written);
  const targetOf = ({ owner, to }: Statement): Declaration | undefined =>
    declarationIn(owner.module, to[0]?.name ?? "") ??
    declarationIn(owner.module, relocations[0].home.name);
  const byTarget = groupBy(added, targetOf);
  if ([...byTarget.values()].flat().length < added.length) return undefined;
  for (const [{ file, block, earlierForms }, own] of byTarget) {
    if (file.isJson) return undefined;
    const texts = own.map(({ from, to }) => movedText(addressText(from), addressText(to)));
    rewrite.insertBelow(file, earlierForms?.[0] ?? block, ...texts.sort(byNumbers));
  }
  const [newest] = added.toSorted((a, b) => sinceOf(b).localeCompare(sinceOf(a)));
  const notes = newest
    ? requireTerraform(rewrite, project.versions(newest.owner.module.folder), sinceOf(newest))
    : [];
  const isGuess = relocations.some((each) => each.isGuess);
  if (isGuess)
    notes.push(
      "Some of these objects are hard to tell apart. Check that each goes where it should.",
    );
  return {
    title,
    safe: false,
    needsJudgement: isGuess,
    changes: rewrite.finish(),
    notes,
    destroys: atStake(relocations),
  };
}

function byNumbers(one: string, other: string): number {
  return one.length - other.length || Number(one > other) - Number(one < other);
}

/** What is destroyed with or without the fix, or would be if the unfixed code were deployed. */
function atStake(relocations: Relocations): string[] {
  const impacts = new Set(relocations.map(({ impact }) => impact));
  const sites = [...impacts].flatMap(({ losses, pairs }) => [
    ...losses.map(({ old }) => old),
    ...pairs.all.flatMap(({ old, now }) =>
      old.isInPlace || now.isInPlace ? (old.site ?? []) : [],
    ),
  ]);
  return [...new Set(sites.map(({ resource }) => resource.address))];
}

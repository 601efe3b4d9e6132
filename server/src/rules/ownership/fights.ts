/** The owners and rivals that first meet in one module, and the parts that their findings share. */
import { deciderOf, itemsAlong, itemsAt, nameSpanOf } from "../../analysis/fields";
import { findAmongCandidates } from "../../analysis/inputs/search";
import {
  type KnownResource,
  type ModuleAnalysis,
  moduleQuery,
} from "../../analysis/module-analysis";
import { aliasesIn } from "../../analysis/objects/aliases";
import {
  actualDeployments,
  addressOf,
  Deployment,
  inOrderOfInputs,
} from "../../analysis/objects/deployment";
import { repetitionOf } from "../../evaluation/block-instance";
import type { Ownership } from "../../knowledge/facts";
import { authorityOf } from "../../knowledge/ownership";
import { describeRanges, holds } from "../../knowledge/ranges";
import { splitAddress } from "../../modules/addresses";
import { expressionsBehind } from "../../modules/references";
import { readField } from "../../modules/resources";
import { attributeOf } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import { type GroupCheck, labelOf, placeKey, type Report } from "../rule";
import { type Claim, claimOf, claimsOf } from "./claims";
import { type Pair, pairsOf } from "./pairs";

export interface Fight extends Pair {
  readonly deployment: Deployment;
  readonly fact: Ownership;
  readonly claim: Claim;
  /** The inputs that bring it about, where the actual ones do not. */
  readonly inputs?: string;
}

/** One finding stands at each place, for the surest fight there. */
export function surestFights(
  check: (fight: Fight, context: ModuleAnalysis) => Iterable<Report>,
): GroupCheck<Fight> {
  return {
    inType: fightsOwnedBy,
    keyOf: (fight, context) => placeKey(placeOf(fight), context),
    check(fights, context) {
      const ordered = inOrderOfInputs(fights, context);
      return check(ordered.find(({ claim }) => claim !== "possible") ?? ordered[0], context);
    },
  };
}

/** Whether the owner is there for the list alone, rather than having it as one of its fields. */
export function isAuthoritative({ knowledge }: ModuleAnalysis, { owner, fact }: Fight): boolean {
  const facts = knowledge.provider(owner.resource.provider);
  return !fact.field || !fact.link || Boolean(fact.item && authorityOf(facts, fact.owner));
}

export const fightsOwnedBy = moduleQuery((type: string, context): readonly Fight[] => {
  const facts = context.knowledge.ownerships(type);
  if (facts.length === 0) return [];
  const actual = actualDeployments(context).flatMap((deployment) =>
    facts
      .filter((fact) => hasBothSides(deployment, fact))
      .flatMap((fact) => fightsOver(deployment, fact)),
  );
  const own = new Deployment(context, context.standalone, "own");
  const possible = facts
    .filter((fact) => hasBothSides(own, fact))
    .filter((fact) => !actual.some((fight) => isOver(fight, fact) && fight.claim !== "possible"))
    .flatMap((fact) => fightAmongCandidates(context, fact) ?? []);
  return [...actual, ...possible];
});

function isOver({ fact }: Fight, other: Ownership): boolean {
  return fact.owner === other.owner && fact.rival === other.rival && fact.field === other.field;
}

function hasBothSides(deployment: Deployment, { owner, rival }: Ownership): boolean {
  return deployment.countBlocks(owner) > 0 && deployment.countBlocks(rival) > 0;
}

function fightsOver(deployment: Deployment, fact: Ownership): Fight[] {
  const owners = deployment
    .instancesOf(fact.owner)
    .filter((owner) => holds(fact, owner.resource.versions) && claimOf(owner, fact));
  if (owners.length === 0) return [];
  const aliases = aliasesIn(deployment);
  const judges = new Map(owners.map((owner) => [owner, claimsOf(owner, fact, aliases)]));
  return pairsOf(deployment, fact, owners, aliases).flatMap((pair) => {
    const claim =
      deployment.meetAtTop(pair.owner, pair.rival) && judges.get(pair.owner)?.(pair.rival);
    if (!claim) return [];
    const { module, resource } = pair.rival;
    const mayHaveNoInstance = module.instancesOf(resource) === undefined;
    return { ...pair, deployment, fact, claim: mayHaveNoInstance ? "possible" : claim };
  });
}

function fightAmongCandidates(context: ModuleAnalysis, fact: Ownership): Fight | undefined {
  const { field, evenWhenAbsent } = fact;
  const owners = context
    .knownOfType(fact.owner)
    .filter(({ block }) => !field || evenWhenAbsent || itemsAt(block, field).length > 0);
  const rivals = context
    .knownOfType(fact.rival)
    .filter((rival) => owners.some((owner) => mayName(context, rival, owner, fact)));
  if (rivals.length === 0) return undefined;
  for (const { block } of field ? owners : [])
    readField(context.module, block, field?.split(".")[0] ?? "");
  const listings = owners.flatMap(({ block }) => (field ? itemsAlong(block, field).flat() : []));
  const witness = findAmongCandidates(context, {
    causes: () => [
      ...[...owners, ...rivals].flatMap(({ block }) => repetitionOf(block)?.value ?? []),
      ...listings.flatMap((item) => deciderOf(item) ?? []),
    ],
    test: (module) =>
      fightsOver(new Deployment(context, module, "own"), fact).find(
        ({ claim }) => claim !== "possible",
      ),
    isHopeless: (module) =>
      [owners, rivals].some((side) => side.every((each) => module.instancesOf(each)?.length === 0)),
  });
  return witness && { ...witness.found, inputs: witness.inputs };
}

/** By the text alone: the rival refers to the owner, or the owner writes a name that the rival could repeat. */
function mayName(
  { module }: ModuleAnalysis,
  rival: KnownResource,
  owner: KnownResource,
  { link }: Ownership,
): boolean {
  const [argument, attributes] = Object.entries(link ?? {})[0] ?? [];
  if (argument === undefined || attributes?.some((name) => attributeOf(owner.block, name)))
    return true;
  readField(module, rival.block, argument);
  const naming = [attributeOf(rival.block, argument), repetitionOf(rival.block)];
  return expressionsBehind(
    module,
    naming.flatMap((each) => each?.value ?? []),
  ).some((expression) => splitAddress(expression)?.address === owner.address);
}

/** The rival, unless only the owner is in the module where they meet. */
function placeOf(fight: Fight): Place {
  const { deployment, owner, rival } = fight;
  const [ownerEntry, rivalEntry] = [deployment.entryOf(owner), deployment.entryOf(rival)];
  return rivalEntry.child && !ownerEntry.child ? listingOf(fight) : labelOf(rivalEntry.declaration);
}

function listingOf({ owner: { resource }, fact: { field } }: Fight): Place {
  const [item] = field === undefined ? [] : itemsAt(resource.block, field);
  return item ? { file: resource.file, span: nameSpanOf(item) } : labelOf(resource);
}

/** `sentences` starts with an address. */
export function reportOf(fight: Fight, sentences: string): Report {
  const { owner, rival, fact, claim, inputs } = fight;
  const place = placeOf(fight);
  const parties = [
    { ...listingOf(fight), message: `${addressOf(owner)} owns it.` },
    { ...labelOf(rival.resource), message: `${addressOf(rival)} manages it too.` },
  ];
  return {
    ...place,
    severity: claim === "possible" ? "info" : "error",
    inputs,
    parties: [owner.module.prefix, rival.module.prefix],
    message: sentences,
    related: parties.filter(({ span }) => span !== place.span),
    affects: describeRanges(fact, owner.resource.provider),
    link: fact.evidence,
  };
}

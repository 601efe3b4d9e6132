import { bareText, commentText } from "../../edits/code";
import { addElement } from "../../edits/lifecycle";
import { forgetText, MIGRATION_BLOCKS_SINCE } from "../../edits/migration";
import { requireTerraform } from "../../edits/version-bounds";
import { repetitionOf } from "../../evaluation/block-instance";
import { identityNames } from "../../knowledge/identity";
import { hasHiddenReferences, quotedDependenciesOn, referencesTo } from "../../modules/references";
import { attributeOf, generatedType } from "../../syntax/query";
import type { Attribute } from "../../syntax/tree";
import type { RuleContext } from "../context";
import { strandedMentions } from "../mentions";
import { addressOf } from "../objects/deployment";
import type { Fix, Rule } from "../rule";
import { type Fight, fightsIn, isAuthoritative, reportOf } from "./fights";

export const authoritativeAndAdditive: Rule = {
  id: "ownership/authoritative-and-additive",
  why: "An authoritative resource writes the whole list, and removes whatever it does not name. What another resource adds is gone after the next apply, comes back with the one after, and so on.",

  *check(context) {
    for (const fight of fightsIn(context)) {
      if (!isAuthoritative(context, fight)) continue;
      yield { ...reportOf(fight, messageOf(fight)), fixes: () => [moveIntoOwner(context, fight)] };
    }
  },
};

function messageOf({ owner, rival, fact, claim }: Fight): string {
  const unless = claim === "possible" ? ", unless it lists that too" : "";
  return `${addressOf(owner)} holds the whole list, so it removes the ${fact.noun} that ${addressOf(rival)} adds${unless}. Move that into the ${fact.owner}, or use only ${fact.rival}.`;
}

/** Moves a lone `member` into `members`, and forgets its resource, whose deletion would revoke it. */
function moveIntoOwner(context: RuleContext, fight: Fight): Fix | undefined {
  const { module, versions } = context;
  const [owner, rival] = [fight.owner.resource, fight.rival.resource];
  const member = onlyPayloadOf(fight);
  const { field, item } = fight.fact;
  const list = field === undefined ? undefined : attributeOf(owner.block, field)?.value;
  const arePlain = [fight.owner, fight.rival].every(
    (party) =>
      party.module.module === module &&
      !party.resource.file.isJson &&
      !repetitionOf(party.resource.block),
  );
  const isNeeded =
    referencesTo(module, rival).length + quotedDependenciesOn(module, rival).length > 0 ||
    hasHiddenReferences(module, rival);
  if (!member || !item?.includes(member.name.text) || list?.kind !== "tuple") return undefined;
  if (!arePlain || isNeeded || fight.inputs || !versions.atLeast(MIGRATION_BLOCKS_SINCE))
    return undefined;

  const reason = commentText(`Destroying it would remove the ${fight.fact.noun}.`);
  const rewrite = context
    .rewrite()
    .splice(owner.file, [addElement(owner.file, list, bareText(rival.file, member.value))])
    .replace(rival.file, rival.block, `${reason}\n${forgetText(rival.address, versions)}`);
  const notes = requireTerraform(rewrite, versions, MIGRATION_BLOCKS_SINCE);
  return {
    title: `Move the ${member.name.text} into ${owner.address}, and keep it deployed`,
    safe: false,
    changes: rewrite.finish(),
    notes: [...notes, ...strandedMentions(context, rival)],
  };
}

/** The one argument of the rival that does not name the owner. */
function onlyPayloadOf({ owner, rival, fact }: Fight): Attribute | undefined {
  const { identity } = owner.resource.facts;
  const naming = [...Object.keys(fact.link ?? {}), ...(identity ? identityNames(identity) : [])];
  const [payload, ...others] = rival.resource.block.items.filter((item) => {
    const name = item.kind === "block" ? generatedType(item) : item.name.text;
    return !naming.includes(name) && name !== "provider";
  });
  return payload?.kind === "attribute" && others.length === 0 ? payload : undefined;
}

import { keylessText } from "../../analysis/comparison/addresses";
import { declarationIn } from "../../analysis/comparison/instance-walk";
import { factAbout } from "../../analysis/impact/facts";

import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { bareText, blockText, patternText } from "../../edits/code";
import { canForget, forgetsSince, forgetText } from "../../edits/migration";
import type { Fix } from "../../edits/rewrite";
import { requireTerraform } from "../../edits/version-bounds";
import { attributeOf } from "../../syntax/query";
import { labelOf, type Rule } from "../rule";
import { acceptance } from "./acceptance";
import { addressFrom, costOf } from "./places";
import { codeOfRelocation, type Relocations, relocationsOf } from "./relocations";

export const changedType: Rule = {
  id: "replace/changed-type",
  why: "Two resource types can manage one kind of remote object, and Terraform does not know that. It plans a destroy and a create that have nothing to do with each other, and runs them in any order.",
  judgesEdits: true,
  within: ["resource", "module"],

  *onDeclaration(unit, context) {
    const relocations = relocationsOf(unit, context, "other type");
    const declaration = relocations && declarationIn(context.module, relocations[0].home.name);
    if (!relocations || !declaration) return;
    const [{ old, now, home }] = relocations;
    const place = labelOf(declaration);
    const advice = canForget(context.versions)
      ? "Forget the old one with a removed block, and import the new one."
      : "Run terraform state rm on the old one, and terraform import on the new one.";
    const cost = costOf([old.site?.resource.type], context);
    yield {
      ...place,
      severity: "warning",
      message: `${addressFrom(home, old.destination)} and ${addressFrom(home, now.address)} are one object, and the plan destroys it${cost}. The create runs in no fixed order, so it may fail or its result be deleted. ${advice}`,
      fixes: () => [
        handOver(relocations, context),
        acceptance(relocations.map(codeOfRelocation), place, "a new object is meant", context),
      ],
    };
  },
};

/** Only a root module can import, and one block must do for all instances in all environments. */
function handOver(relocations: Relocations, context: ModuleAnalysis): Fix | undefined {
  const { module, versions, actualInstances } = context;
  const [{ old, home }] = relocations;
  const resource = module.resources.get(home.name);
  const pattern = resource && factAbout(context, "sameObject", resource.type)?.importId;
  const former = keylessText(old.destination);
  if (!resource || !pattern || !canForget(versions) || module.resources.has(former))
    return undefined;
  const { file, block, address } = resource;
  const isWhole = actualInstances.every((owner) => {
    const own = relocations.filter((each) => each.home.owner === owner);
    const keepsKeys = own.every(
      (each) => each.old.address.at(-1)?.key === each.now.address.at(-1)?.key,
    );
    return !owner.caller && keepsKeys && own.length === owner.instancesOf(resource)?.length;
  });
  if (!isWhole || resource.earlierForms || attributeOf(block, "count")) return undefined;

  const codeOf = (name: string): string => {
    const value = attributeOf(block, name)?.value;
    return value ? bareText(file, value) : "";
  };
  const lines = [
    ...["for_each", "provider"].flatMap((name) =>
      codeOf(name) ? `${name} = ${codeOf(name)}` : [],
    ),
    `to = ${address}${codeOf("for_each") && "[each.key]"}`,
    `id = ${patternText(pattern, codeOf)}`,
  ];
  const rewrite = context
    .rewrite()
    .insertBelow(file, block, forgetText(former), blockText("import", ...lines));
  const notes = requireTerraform(rewrite, versions, forgetsSince(versions));
  return {
    title: `Forget ${former}, and import the object as ${address}`,
    safe: false,
    changes: rewrite.finish(),
    notes: [
      ...notes,
      "The import fails where the object does not exist, so remove it once every state has it.",
    ],
  };
}

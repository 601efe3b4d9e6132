import { addressText } from "../../analysis/comparison/addresses";
import { siteAt } from "../../analysis/comparison/instance-walk";
import { lifecycleValue } from "../../analysis/comparison/migrations";
import { sourcesOfFields } from "../../analysis/content";
import { consequencesOf } from "../../analysis/impact";
import { factAbout } from "../../analysis/impact/facts";
import type { Member } from "../../analysis/impact/members";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { addToLifecycle } from "../../edits/lifecycle";
import type { Fix } from "../../edits/rewrite";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { readersOf } from "../../modules/references";
import type { Item } from "../../syntax/tree";
import { asBool } from "../../values/convert";
import { isWithin } from "../../values/term";
import { labelOf, type Report, type Rule } from "../rule";
import { groupLosses, type Loss } from "./loss-report";

export const stillInUse: Rule = {
  id: "replace/still-in-use",
  why: "Terraform destroys the old object before it creates the new one, and only then points its users there. The cloud does not delete an object that is in use.",
  judgesEdits: true,
  within: ["resource", "module"],

  onDeclaration(unit, context) {
    const users = new Map(
      consequencesOf(unit, context).losses.flatMap((loss) => {
        const user = loss.doubt === undefined && userOf(loss);
        return user ? [[loss, user] as const] : [];
      }),
    );
    return groupLosses([...users.keys()], context).flatMap((group): Report | [] => {
      const {
        file,
        span,
        statement,
        losses: [loss],
        related = [],
      } = group;
      const user = users.get(loss);
      if (user === undefined) return [];
      const advice = keepsName(loss)
        ? "Add create_before_destroy, and give the new one another name."
        : "Add create_before_destroy.";
      return {
        file,
        span,
        severity: "warning",
        message: `${statement} while ${user.text} still uses it, so the apply hangs or fails at the delete. ${advice}`,
        related: [{ ...labelOf(user.declaration), message: "It is used here" }, ...related],
        fixes: () => [createFirst(loss, context)],
      };
    });
  },
};

/** One that is updated to use the new object, which happens only after the delete. */
function userOf({ impact, old, address, replacement, isPrevented }: Loss): Member | undefined {
  const fact = factAbout(impact.context, "undeletableInUse", old.resource.type);
  if (!fact || !replacement || replacement.change.unless !== undefined || isPrevented)
    return undefined;
  const users = impact.touched.current.filter(({ site, address: own }) => {
    const plain = site && siteAt(impact.root, own);
    return (
      plain &&
      sourcesOfFields(plain.instance).some((source) => isWithin(source, addressText(address)))
    );
  });
  // The setting passes from a resource to all that it depends on.
  const { owner, resource } = replacement.site;
  const readers = [...readersOf(owner.module, [resource.address])].map(({ item }) => item);
  const isCreatedFirst =
    [resource.block, ...readers].some((item) => createsFirst(item, owner)) ||
    users.some((user) => createsFirst(user.declaration.block, user.owner));
  if (isCreatedFirst) return undefined;
  return users.find(({ address: own }) => {
    const site = siteAt(impact.intended.current.root, own);
    const isHolder = site && fact.usedBy.includes(site.resource.type);
    return isHolder && impact.intended.changes?.of(site)?.action === "update";
  });
}

function createsFirst(item: Item, owner: ModuleInstance): boolean {
  return (
    item.kind === "block" && asBool(lifecycleValue(item, owner, "create_before_destroy")) === true
  );
}

/** Two objects of one name cannot be there at once. */
function keepsName({ replacement }: Loss): boolean {
  const isNamed = replacement && replacement.site.instance.value("name").kind !== "null";
  return isNamed === true && !replacement?.change.edits.some(({ dotted }) => dotted === "name");
}

function createFirst(loss: Loss, context: ModuleAnalysis): Fix | undefined {
  const resource = context.module.resources.get(loss.home.name);
  if (!resource || resource.earlierForms || keepsName(loss)) return undefined;
  const { file, block } = resource;
  if (lifecycleValue(block, loss.home.owner, "create_before_destroy").kind !== "null")
    return undefined;
  return {
    title: "Add create_before_destroy",
    safe: false,
    changes: context
      .rewrite()
      .splice(file, addToLifecycle(file, block, "create_before_destroy = true"))
      .finish(),
  };
}

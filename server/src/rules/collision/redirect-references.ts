import { iterationOf } from "../../edits/iteration";
import { type Splice, spliceOf } from "../../edits/splice";
import { instanceAddress } from "../../evaluation/block-instance";
import {
  isDependency,
  ownerType,
  quotedDependenciesOn,
  referencesTo,
  type ResourceReference,
} from "../../modules/references";
import { asCall } from "../../syntax/query";
import { contains, pathTo } from "../../syntax/walk";
import type { Repeated } from "./identity";
import type { Merge, MergePlan } from "./merge-plan";

/**
 * Points each reference at the merged resource. A reference to all instances keeps its length and
 * keys, since another count or for_each may follow them. Returns false if one cannot be rewritten.
 */
export function redirectReferences({
  rewrite,
  context,
  resource,
  plan,
  instances,
}: Merge): boolean {
  const done: (Splice & Pick<ResourceReference, "file">)[] = [];
  for (const reference of referencesTo(context.module, resource)) {
    const { file, expression } = reference;
    // It was inside the index of a reference that no longer has one.
    if (done.some((splice) => splice.file === file && contains(splice, expression))) continue;
    const splices = context.isLegacy
      ? redirectLegacy(reference, plan, instances.length)
      : redirect(reference, resource, plan);
    if (splices === undefined) return false;
    rewrite.splice(file, splices);
    done.push(...splices.map((splice) => ({ ...splice, file })));
  }
  // In 0.11 the resource keeps its name.
  if (context.isLegacy) return true;
  for (const { file, expression } of quotedDependenciesOn(context.module, resource)) {
    rewrite.replace(file, expression, plan.address);
  }
  return true;
}

function redirect(
  reference: ResourceReference,
  resource: Repeated,
  plan: MergePlan,
): Splice[] | undefined {
  const { file, expression, addressSpan, steps } = reference;
  const [step] = steps;
  const instance = {
    start: addressSpan.start,
    end: step?.kind === "index" ? step.end : addressSpan.end,
  };
  // An earlier move leads to the old address, and ours leads on from there.
  if (ownerType(reference) === "moved") return [];
  if (ownerType(reference) === "import" && reference.attribute.name.text === "to") {
    const move = plan.moves.find(
      ({ from }) => instanceAddress(resource.address, from) === file.textOf(instance),
    );
    return move && [spliceOf(instance, move.to)];
  }
  if (reference.attribute.name.text === "depends_on") return [spliceOf(instance, plan.address)];
  if (isDependency(reference))
    return plan.isGrouped ? undefined : [spliceOf(instance, plan.target)];
  if (step?.kind === "index" && !plan.isGrouped) return [spliceOf(instance, plan.target)];

  const { loop, loopKey } = plan.isGrouped
    ? plan.old
    : iterationOf(resource.file, resource.repetition);
  if (resource.repetition.name.text === "for_each") {
    return [spliceOf(addressSpan, `{ for ${loop} : ${loopKey} => ${plan.target} }`)];
  }
  if (step?.kind !== "splat" || !steps.slice(1).every(({ kind }) => kind === "member")) {
    return [spliceOf(addressSpan, `[for ${loop} : ${plan.target}]`)];
  }
  const attributes = file.text.slice(step.end, expression.end);
  return [spliceOf(expression, `[for ${loop} : ${plan.target}${attributes}]`)];
}

/** In 0.11 the resource keeps its name, and `.*.` still works on its one instance. */
function redirectLegacy(
  reference: ResourceReference,
  plan: MergePlan,
  count: number,
): Splice[] | undefined {
  const { file, attribute, expression, steps } = reference;
  const [step] = steps;
  const isOptional = plan.repetition !== undefined;
  if (step?.kind === "index") return [spliceOf(step, isOptional ? ".0" : "")];
  if (step?.kind !== "splat") return [];

  const last = steps.at(-1);
  if (last?.kind === "index" && !last.dotted) return [spliceOf(last.key, "0")];
  // element() wraps around, so it gives the one value for any index.
  const parent = pathTo(attribute.value, expression).at(-2);
  if (asCall(parent, "element")?.args[0] === expression) return [];
  const written = file.textOf(expression);
  const value = isOptional
    ? `join("", ${written})`
    : plan.address + file.text.slice(step.end, expression.end);
  const list = `list(${Array.from({ length: count }, () => value).join(", ")})`;
  return [
    spliceOf(expression, isOptional ? `slice(${list}, 0, ${count} * length(${written}))` : list),
  ];
}

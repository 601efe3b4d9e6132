import { addressOf } from "../../analysis/comparison/addresses";
import { factAbout, hasRemoteObject } from "../../analysis/impact/facts";
import {
  isVolatile,
  type UnstableArgument,
  unstableAround,
  unstableIn,
  volatileCallBehind,
} from "../../analysis/impact/unstable";
import { ignoresAllOf } from "../../analysis/ignore-changes";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { groupBy } from "../../common/collections";
import { listOf } from "../../common/wording";
import { attributeOf } from "../../syntax/query";
import type { Call } from "../../syntax/tree";
import type { SourceFile } from "../../syntax/source-file";
import { unknownsIn } from "../../values/inspect";
import type { Operand } from "../../values/term";
import type { Report, Rule } from "../rule";
import { costOf } from "./places";

/** An argument that is there only to replace its resource. */
const TRIGGER = /trigger|keeper|^force_|redeploy/;

const MOST_RELATED = 5;

export const everyApply: Rule = {
  id: "replace/every-apply",
  why: "A plan compares each argument with what is deployed. One that never comes out the same, and that the provider cannot update, replaces its resource in every run.",

  onDeclaration(unit, context) {
    if (unit.isBroken || !/(timestamp|uuid|bcrypt)\s*\(/.test(unit.text)) return [];
    const calls = new Set(unit.occurrences.map(({ expression }) => expression).filter(isVolatile));
    if (calls.size === 0) return [];
    const own = context.resourceOf(unit)?.address;
    const unstable = context.actualInstances
      .flatMap((owner) => (own ? unstableIn(owner, own, context) : unstableAround(owner, context)))
      .filter((argument) => !isMeant(argument, context));
    return [...groupBy(unstable, volatileCallBehind)]
      .filter(([call]) => calls.has(call))
      .map(([call, reached]) => reportOnCall(unit.file, call, reached, context));
  },

  *onResource(resource, context) {
    const fact = factAbout(context, "readBackOtherwise", resource.type);
    const attribute = fact && attributeOf(resource.block, fact.argument);
    if (!fact || !attribute || ignoresAllOf(resource.block, fact.argument)) return;
    const isGiven = context.actualInstances
      .flatMap((owner) => owner.instancesOf(resource) ?? [])
      .flatMap((instance) => unknownsIn(instance.value(fact.argument)))
      .some(({ origin }) => attributeNamedBy(origin) === fact.given);
    if (!isGiven) return;
    yield {
      file: resource.file,
      span: attribute.name,
      severity: "warning",
      link: fact.evidence,
      message: `${resource.address} reads ${fact.argument} back as something else than the ${fact.given} that it is given, so every apply replaces it. Set ${fact.instead} instead.`,
    };
  },
};

/** Such as `aws_security_group.id`. */
function attributeNamedBy(term: Operand | undefined): string | undefined {
  if (term?.kind !== "attr" || term.of.kind !== "ref") return undefined;
  return `${term.of.type}.${term.name}`;
}

function isMeant(
  { site: { resource }, path: [field = ""] }: UnstableArgument,
  context: ModuleAnalysis,
): boolean {
  const { type } = resource;
  return (
    !hasRemoteObject(type) ||
    TRIGGER.test(field) ||
    factAbout(context, "disposable", type) !== undefined
  );
}

function reportOnCall(
  file: SourceFile,
  call: Call,
  reached: readonly [UnstableArgument, ...UnstableArgument[]],
  context: ModuleAnalysis,
): Report {
  const byBlock = [...groupBy(reached, ({ site }) => site.resource.block).values()].map(
    ([each]) => each,
  );
  const [{ attribute, value }] = reached;
  const addresses = byBlock.map(({ site }) =>
    site.owner.module === context.module ? site.resource.address : addressOf(site),
  );
  const name = call.name.text;
  const when = value.wait
    ? "every apply replaces"
    : "an apply replaces, whenever that gives another value,";
  const stable = name.endsWith("timestamp")
    ? "a time_static resource"
    : "a resource of the random provider";
  return {
    file,
    span: call,
    severity: "warning",
    message: `${name}() reaches ${attribute.name.text}, so ${when} ${listOf(addresses)}${costOf(
      byBlock.map(({ site }) => site.resource.type),
      context,
    )}. Take the value from ${stable}, or add the argument to ignore_changes.`,
    related: byBlock
      .filter(
        (each) =>
          each.attribute.start > call.start ||
          each.attribute.end < call.end ||
          each.site.resource.file !== file,
      )
      .filter(({ site }) => !context.project.isInstalled(site.owner.module.folder))
      .slice(0, MOST_RELATED)
      .map((each) => ({
        file: each.site.resource.file,
        span: each.attribute.name,
        message: "This replaces the resource",
      })),
  };
}

/** Sorts breaches by the rule that speaks for them, and makes what their findings share. */
import { deciderOf, itemsAlong, nameSpanOf } from "../../analysis/fields";
import type { KnownResource, ModuleAnalysis } from "../../analysis/module-analysis";
import { sourceLink } from "../../knowledge/schema";
import type { Item } from "../../syntax/tree";
import { labelOf, type Report, type Severity } from "../rule";
import { type Breach, breachesOf } from "./breaches";
import { isEmptyValue, type Party } from "./violations";

export type Cause =
  | "exclusive-blocks"
  | "exclusive-arguments"
  | "empty-is-not-null"
  | "missing-choice"
  | "missing-companion"
  | "block-count"
  | "false-missing";

const SEVERITIES: Readonly<Record<Breach["when"], Severity>> = {
  actual: "error",
  validation: "error",
  candidate: "error",
  unusable: "info",
  defaults: "info",
};

export function breachesCausedBy(
  cause: Cause,
  resource: KnownResource,
  context: ModuleAnalysis,
): Breach[] {
  const breaches = breachesOf(resource, context);
  return breaches.length > 0 ? distinct(breaches).filter((each) => causeOf(each) === cause) : [];
}

/** One field that clashes with three others is one mistake, for which the surest breach speaks. */
function distinct(breaches: readonly Breach[]): Breach[] {
  const rank = ({ when }: Breach): number => Object.keys(SEVERITIES).indexOf(when);
  const spokenFor = new Set<Item | undefined>();
  return breaches
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((breach) => {
      const items = [itemAtFault(breach), ...breach.parties.map(({ item }) => item)];
      const isNew = !items.some((item) => item && spokenFor.has(item));
      for (const item of items) spokenFor.add(item);
      return isNew;
    });
}

function causeOf(breach: Breach): Cause {
  const { constraint, parties, when } = breach;
  if (when === "validation") return "false-missing";
  if (emptyPartyOf(breach)) return "empty-is-not-null";
  if (constraint.kind === "choice") return "missing-choice";
  if (constraint.kind === "companions") return "missing-companion";
  if (constraint.kind !== "exclusive") return "block-count";
  const areBlocks = parties.every(({ item }) => item.kind === "block");
  return areBlocks ? "exclusive-blocks" : "exclusive-arguments";
}

export function emptyPartyOf({ parties, constraint }: Breach): Party | undefined {
  // Null would not do for a required field either.
  if (constraint.kind !== "exclusive" && constraint.field.required) return undefined;
  return parties.findLast(({ value }) => isEmptyValue(value));
}

/** Where nothing is set, the first thing that could have been. */
function itemAtFault(breach: Breach): Item | undefined {
  const { resource, parties, missing, constraint } = breach;
  const party = emptyPartyOf(breach) ?? parties[0];
  if (party) return party.item;
  const ways = missing.map((path) => itemsAlong(resource.block, path));
  const [written] = ways.flatMap((levels) => levels.at(-1) ?? []);
  return written ?? itemsAlong(resource.block, constraint.holder).flat().at(-1);
}

/** `sentences` starts with the address. */
export function reportOf(context: ModuleAnalysis, breach: Breach, sentences: string): Report {
  const { resource, constraint, parties, missing, when, inputs } = breach;
  const { file, block, schema, provider } = resource;
  const item = itemAtFault(breach);
  const source = context.project.knowledge.provider(provider)?.source;
  const involved = [
    ...parties.map((party) => party.item),
    ...missing.flatMap((path) => itemsAlong(block, path).flat()),
  ];
  return {
    file,
    span: item ? nameSpanOf(item) : labelOf(resource).span,
    severity: SEVERITIES[when],
    inputs: when === "defaults" ? "the default inputs" : inputs,
    message: sentences,
    related: parties
      .filter((party) => party.item !== item)
      .map((party) => ({
        file,
        span: nameSpanOf(party.item),
        message: party.item.kind === "block" ? "This block appears too." : "This is set too.",
      })),
    proof: [...new Set(involved)].flatMap((each) => {
      const decider = each.kind === "block" ? deciderOf(each) : undefined;
      return decider ? `for_each = ${file.textOf(decider)}` : [];
    }),
    link:
      constraint.evidence ?? (schema && source && sourceLink(source, schema, constraint.field.at)),
  };
}

export function quotedPaths(paths: readonly string[]): string[] {
  return paths.map((path) => `"${path}"`);
}

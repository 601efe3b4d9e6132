import type { Fault } from "../../analysis/faults";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { closestTo, nearMiss } from "../../common/near-miss";
import { counted, didYouMean, listOf } from "../../common/wording";
import { quoted } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import { literalText } from "../../syntax/query";
import { isIdentifier } from "../../syntax/scanner";
import type { EvaluationError } from "../../values/errors";
import { aKind } from "../../values/misfit";
import { errorOf, nameOf, partsAround, ruleOnFaults, type Wording } from "./fault-report";

export const missingKey = ruleOnFaults(
  "language/missing-key",
  "Reading a key, an attribute or an index that is not there is an error, and never null.",
  (fault, context) => {
    const error = errorOf(fault);
    if (error === undefined) return undefined;
    const { part } = partsAround(fault);
    const isLookup = error.functionName === "lookup" && part.kind === "call" && part.args[0];
    const holder = isLookup ? nameOf(fault, isLookup) : nameOf(fault, part, fault.span.start);
    switch (error.kind) {
      case "missing-key":
        return isLookup || !error.functionName ? ofKey(fault, error, holder, context) : undefined;
      case "index-out-of-range": {
        const size =
          error.length === 0 ? "is empty" : `has ${counted(error.length ?? 0, "element")}`;
        return {
          cause:
            error.given === undefined
              ? `${holder} has no element at this index`
              : `${holder} ${size} and has no index ${error.given}`,
          advice: error.length
            ? `Use an index from 0 to ${error.length - 1}.`
            : "Test its length first.",
        };
      }
      case "attribute-of-list":
        return {
          cause: `${holder} is a list, which has no attributes or keys`,
          advice: "Index it with a number, or read every element with [*].",
        };
      case "not-indexable":
        if (error.found === "null") return undefined;
        return error.found === "set"
          ? {
              cause: `${holder} is a set, which has no index and no key`,
              advice: "Make it a list with tolist().",
            }
          : {
              cause: `${holder} is ${aKind(error.found)}, which has no attributes or elements`,
              advice: "Use it as it is.",
            };
      default:
        return undefined;
    }
  },
);

function ofKey(
  fault: Fault,
  { given, keys = [] }: EvaluationError & { given?: string },
  holder: string,
  context: ModuleAnalysis,
): Wording {
  if (given === undefined)
    return { cause: `${holder} lacks this key`, advice: "Use a key that it has." };
  const { site, span } = fault;
  const { part } = partsAround(fault);
  const step = part.kind === "traversal" && part.steps.find(({ start }) => start === span.start);
  const isMember = step && step.kind === "member";
  const show = (key: string): string => (isMember && isIdentifier(key) ? key : quoted(key));
  const meant = closestTo(given, keys);
  const argument = part.kind === "call" ? part.args[1] : undefined;
  const key = step && step.kind === "index" ? step.key : argument;
  const respell = (to: string): Fix | undefined => {
    const written =
      isMember && isIdentifier(to) ? { start: span.end - given.length, end: span.end } : undefined;
    const place = written ?? (literalText(key) === given && !site.file.isJson ? key : undefined);
    return (
      place && {
        title: `Change to ${show(to)}`,
        safe: false,
        needsJudgement: nearMiss(given, keys) === undefined,
        changes: context.rewrite().replace(site.file, place, show(to)).finish(),
      }
    );
  };
  const contents = keys.length > 0 ? `It has ${listOf(keys.map(show))}.` : "It is empty.";
  return {
    span: argument,
    cause: `${holder} has no ${isMember ? "attribute" : "key"} ${show(given)}`,
    advice: didYouMean(meant && show(meant), contents),
    fixes: () => [meant === undefined ? undefined : respell(meant)],
  };
}

import type { BlockInstance } from "../../evaluation/block-instance";
import { describeRanges } from "../../knowledge/ranges";
import type { Span } from "../../syntax/tree";
import type { RuleContext } from "../context";
import type { Report } from "../rule";
import { adviceFor, clearingFix } from "./clearing";
import type { KeptField } from "./kept-fields";
import type { Removal } from "./removals";

interface Wording {
  readonly span: Span;
  /** What was done, as a clause. */
  readonly edit: string;
  /** Completes "... deployed". */
  readonly survivor: string;
}

export function reportOnRemoval(context: RuleContext, removal: Removal, wording: Wording): Report {
  const { kept, after, doubt } = removal;
  const link = doubt === undefined ? ", which" : `. ${doubt}, that`;
  const finding = `${wording.edit}${link} plans nothing: ${wording.survivor} deployed.`;
  return {
    ...reportOn(context, kept, after, doubt === undefined),
    span: wording.span,
    message: `${finding} ${adviceFor(kept, after.body)}`,
  };
}

/** All but the place and the words. What is not sure is an info, and its fix is left to the user. */
export function reportOn(
  context: RuleContext,
  kept: KeptField,
  holder: BlockInstance,
  isSure: boolean,
): Omit<Report, "span" | "message"> {
  const { resource, fact } = kept;
  return {
    file: resource.file,
    severity: isSure ? "warning" : "info",
    affects: fact && describeRanges(fact, resource.provider),
    link: fact?.evidence,
    fixes: () => {
      const fix = clearingFix(context, kept, holder.body);
      return [fix && !isSure ? { ...fix, needsJudgement: true } : fix];
    },
  };
}

/** Where to point at what is no longer written: the name of the block that held it. */
export function nameOfHolder({ source }: BlockInstance): Span {
  return source.labels.at(-1) ?? source.type;
}

/** Fixes for a refused literal. Each is offered only if the validator takes what comes of it. */
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { networkOf } from "../../analysis/validators/formats";
import { breachOf, type Subject } from "../../analysis/validators/judge";
import { quoted } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import { partsOf } from "../../knowledge/validators";
import { unwrap } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import type { Refusal } from "./refusals";

/** Passes over JSON's strings. */
const TRAILING_COMMA = /"(?:[^"\\]|\\.)*"|,(?=\s*[}\]])/g;

export function repairsOf(context: ModuleAnalysis, refusal: Refusal, literal: Expression): Fix[] {
  const { body, attribute, subject, demand, field, role } = refusal;
  const { file } = body.resource;
  const fix = (title: string, code: string, needsJudgement: boolean): Fix[] => {
    const changes = context.rewrite().replace(file, literal, code).finish();
    return [{ title, safe: false, needsJudgement, changes }];
  };
  if (subject === "") {
    const canBeNull = !field.required && !role && !context.isLegacy && !isInList(attribute.value);
    return canBeNull ? fix("Use null", "null", false) : [];
  }
  if (refusal.isSecret) return [];
  if (typeof subject === "number") {
    const bound =
      demand.kind === "range" && (subject < (demand.min ?? subject) ? demand.min : demand.max);
    return typeof bound === "number" && takes(refusal, bound)
      ? fix(`Change to ${bound}`, String(bound), true)
      : [];
  }
  if (typeof subject !== "string") return [];
  const isHeredoc = literal.kind === "template" && literal.heredoc;
  if (demand.kind === "format" && demand.format === "json") {
    if (!takes(refusal, withoutTrailingCommas(subject))) return [];
    if (!isHeredoc)
      return fix("Remove the trailing comma", quoted(withoutTrailingCommas(subject)), false);
    const splices = [...file.text.slice(literal.start, literal.end).matchAll(TRAILING_COMMA)]
      .filter(([found]) => found === ",")
      .map(({ index }) => ({
        start: literal.start + index,
        end: literal.start + index + 1,
        text: "",
      }));
    const changes = context.rewrite().splice(file, splices).finish();
    return [{ title: "Remove the trailing comma", safe: false, changes }];
  }
  const exact = respellingsOf(subject, refusal);
  const text = [...exact, ...guessesFor(subject)].find((each) => each && takes(refusal, each));
  if (text === undefined || isHeredoc) return [];
  return fix(`Change to ${quoted(text)}`, quoted(text), !exact.includes(text));
}

function isInList(value: Expression): boolean {
  return unwrap(value).kind === "tuple";
}

function withoutTrailingCommas(text: string): string {
  return text.replaceAll(TRAILING_COMMA, (found) => (found === "," ? "" : found));
}

function takes({ field: { validator }, role }: Refusal, subject: Subject): boolean {
  if (validator === undefined || role === "key") return false;
  const elementwise = partsOf(validator, "all").filter(({ kind }) => kind === "each");
  if (role === undefined) return !breachOf(validator, subject);
  return !elementwise.some((part) => breachOf(part, { items: [subject] }));
}

/** These leave no doubt of what was meant. */
function respellingsOf(text: string, { demand }: Refusal): string[] {
  const segments = text.split("/");
  const ids = partsOf(demand, "any").flatMap((part) => {
    const fixed = part.kind === "resourceId" ? part.template.split("/") : [];
    const respelt = segments.map((each, at) =>
      fixed[at]?.toLowerCase() === each.toLowerCase() ? fixed[at] : each,
    );
    return respelt.join("/");
  });
  return [text.trim(), ...ids];
}

function guessesFor(text: string): (string | undefined)[] {
  if (/^[\d./]+$/.test(text)) return [networkOf(text), `${text}/32`, text.replace(/\/32$/, "")];
  const separated = ["-", "_", ""].map((separator) =>
    text.replaceAll(/^[-_.\s]+|[-_.\s]+$/g, "").replaceAll(/[-_.\s]+/g, separator),
  );
  return [text, ...separated].flatMap((each) => [each, each.toLowerCase()]);
}

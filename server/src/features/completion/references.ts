/** What a reference can start with. */
import { repetitionOf } from "../../evaluation/block-instance";
import { guardsOf } from "../../evaluation/guards";
import { signaturesIn } from "../../knowledge/language/functions";
import { declaredAddresses } from "../../modules/interface";
import { isDynamic, iteratorName } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { typeTextOf } from "../type-text";
import { type Cursor, isInTest, toolOf } from "./cursor";
import type { Suggestion } from "./suggestion";
import { readsModule, referencesInTest } from "./tests";
import { slotOfVariable } from "./variables";

const SURROUNDINGS = {
  "path.module": "This module's folder.",
  "path.root": "The root module's folder.",
  "path.cwd": "The folder that Terraform was started in.",
  "terraform.workspace": "The name of the selected workspace.",
};
const KNOW_SELF = new Set(["provisioner", "connection", "postcondition"]);

/** Each is whole, such as `var.region`, so that typing any part of it finds it. */
export function referencesAt(cursor: Cursor): Suggestion[] {
  const surroundings = Object.entries(SURROUNDINGS).map(([label, summary]): Suggestion => ({
    label,
    kind: "reference",
    summary,
    rank: "later",
  }));
  const values = declarationsAt(cursor).filter(({ label }) => !label.startsWith("action."));
  if (!isInTest(cursor)) return [...boundNamesAt(cursor), ...values, ...surroundings];
  return [
    ...boundNamesAt(cursor),
    ...(readsModule(cursor) ? values : []),
    ...referencesInTest(cursor),
  ];
}

/** Without what holds the cursor, which cannot refer to itself. */
export function declarationsAt(cursor: Cursor): Suggestion[] {
  const { module, blocks, versions } = cursor;
  const own = ownAddress(cursor);
  const isValidation = blocks[0]?.type.text === "variable";
  const isInReach = (address: string): boolean =>
    isValidation ? address === own || versions.atLeast("1.9") : address !== own;
  return [...declaredAddresses(module)].filter(isInReach).map((label) => {
    const variable = label.startsWith("var.") && module.variables.get(label.slice("var.".length));
    const slot = variable ? slotOfVariable(variable.block) : {};
    return { label, kind: "reference", detail: typeTextOf(slot), summary: slot.summary };
  });
}

export function ownAddress({ blocks: [top], attribute }: Cursor): string {
  const labels = top?.labels.map(({ text }) => text).join(".") ?? "";
  switch (top?.type.text) {
    case "resource":
      return labels;
    case "variable":
      return `var.${labels}`;
    case "locals":
      return `local.${attribute?.name.text}`;
    default:
      return `${top?.type.text}.${labels}`;
  }
}

/** Loop variables, iterators, `each`, `count` and `self`. */
function boundNamesAt(cursor: Cursor): Suggestion[] {
  const { blocks, attribute, path, versions } = cursor;
  const target = path.at(-1);
  const guards = attribute && target ? guardsOf(attribute.value, target, versions) : [];
  const loopNames = guards.flatMap((guard) =>
    guard.kind === "loop" ? [guard.loop.keyName?.text ?? [], guard.loop.valueName.text].flat() : [],
  );
  // A dynamic block's own arguments stand outside its loop.
  const iterators = blocks.slice(0, -1).filter(isDynamic).map(iteratorName).flatMap(keyAndValue);
  const self = knowsSelf(cursor) ? ["self"] : [];
  const names = new Set([...loopNames, ...iterators, ...instanceNames(cursor, blocks[0]), ...self]);
  return [...names].map((label) => ({ label, kind: "reference", rank: "first" }));
}

export function knowsSelf({ blocks }: Cursor): boolean {
  return blocks.some(({ type }) => KNOW_SELF.has(type.text));
}

function instanceNames({ attribute }: Cursor, top: Block | undefined): string[] {
  const repetition = top && top.type.text !== "locals" ? repetitionOf(top) : undefined;
  if (repetition === undefined || repetition.start === attribute?.start) return [];
  return repetition.name.text === "count" ? ["count.index"] : keyAndValue("each");
}

function keyAndValue(iterator: string): string[] {
  return [`${iterator}.key`, `${iterator}.value`];
}

export function functionsAt(cursor: Cursor): Suggestion[] {
  const isCalled = cursor.after.startsWith("(");
  return signaturesIn(toolOf(cursor)).map(({ name, text, parameters, summary }) => ({
    label: name,
    kind: "function",
    detail: text.slice(name.length),
    summary,
    rank: "later",
    ...(!isCalled && parameters.length === 0 && { text: `${name}()` }),
    ...(!isCalled && parameters.length > 0 && { snippet: `${name}($0)`, followUp: "signature" }),
  }));
}

/** What is left of those that start with the names which are typed already. */
export function continuing(
  names: readonly string[],
  references: readonly Suggestion[],
): Suggestion[] {
  const typed = names.map((name) => `${name}.`).join("");
  return references
    .filter(({ label }) => label.startsWith(typed))
    .map((reference) => ({ ...reference, label: reference.label.slice(typed.length) }));
}

/** Offers each snippet only where it can stand. */
import { takesBlocks } from "../../knowledge/schema";
import { isDynamic, nameOf } from "../../syntax/query";
import { type Cursor, isInTest, isInValueFile, isOffered } from "./cursor";
import { slotsAt } from "./slots";
import { type Place, SNIPPETS } from "./snippet-list";
import type { Suggestion } from "./suggestion";

const HAVE_PROVIDER_BLOCKS = new Set(["resource", "data", "provider", "ephemeral"]);
const OWN_BLOCKS = new Set(["lifecycle", "provisioner", "connection"]);
const NO_MORE_CODE = /^\s*($|#|\/\/)/;

/** `others` are the suggestions at the same place, which show what it takes. */
export function snippetsAt(cursor: Cursor, others: readonly Suggestion[]): Suggestion[] {
  if (isInValueFile(cursor) || (isInTest(cursor) && !cursor.attribute)) return [];
  const places = cursor.attribute ? placesInValue(cursor, others) : placesInBody(cursor);
  return SNIPPETS.filter((each) => places.includes(each.place) && isOffered(cursor, each)).map(
    ({ name, prefix, description, body }) => ({
      label: prefix,
      kind: "snippet",
      detail: name,
      summary: description,
      snippet: body.join("\n"),
      rank: "last",
    }),
  );
}

/** A block that has a snippet of its own name is listed once: with that, unless it leads on to suggestions. */
export function withSnippets(
  suggestions: readonly Suggestion[],
  snippets: readonly Suggestion[],
): Suggestion[] {
  const unmatched = new Map(snippets.map((each) => [each.label, each]));
  const merged = suggestions.map((suggestion) => {
    const { label, kind, followUp } = suggestion;
    const snippet = kind === "block" ? unmatched.get(label)?.snippet : undefined;
    if (snippet === undefined) return suggestion;
    unmatched.delete(label);
    return followUp ? suggestion : { ...suggestion, snippet };
  });
  return [...merged, ...unmatched.values()];
}

function placesInValue({ path, before, after }: Cursor, others: readonly Suggestion[]): Place[] {
  const takesAnyExpression = others.some(({ kind }) => kind === "function");
  // After a bracket, the user is writing the loop by hand.
  const isBegun = /[[{]\s*$/.test(before) || /^[.([]/.test(after);
  const isInText = path.at(-2)?.kind === "template";
  return takesAnyExpression && !isBegun && !isInText ? ["expression"] : [];
}

function placesInBody(cursor: Cursor): Place[] {
  const { blocks, before, after, siblings } = cursor;
  if (before.trim() !== "" || !NO_MORE_CODE.test(after)) return [];
  const [outermost] = blocks;
  if (outermost === undefined) return ["top", "line"];
  // Every word there is a new name.
  if (outermost.type.text === "locals") return [];

  const places: Place[] = ["line"];
  const lacks = (name: string): boolean => !siblings.some((item) => nameOf(item) === name);
  if (blocks.length === 1 && outermost.type.text === "resource") {
    const isSecurityGroup = outermost.labels[0]?.text === "azurerm_network_security_group";
    if (lacks("lifecycle")) places.push("resource");
    if (isSecurityGroup && lacks("security_rule")) places.push("securityGroup");
  }
  if (takesProviderBlocks(cursor)) places.push("nested");
  return places;
}

/** True too where the provider's schema is not known. */
function takesProviderBlocks(cursor: Cursor): boolean {
  const { blocks } = cursor;
  const [outermost, innermost] = [blocks[0], blocks.at(-1)];
  if (!HAVE_PROVIDER_BLOCKS.has(outermost?.type.text ?? "")) return false;
  if (blocks.some(({ type }) => OWN_BLOCKS.has(type.text))) return false;
  if (innermost && isDynamic(innermost)) return false;
  const fields = Object.values(slotsAt(cursor).given);
  return fields.length === 0 || fields.some(takesBlocks);
}

/** Puts what the schema library has against a document in the user's words. */
import type { BaseIssue } from "valibot";
import { closestTo } from "../../common/near-miss";

const WORDS: Readonly<Record<string, string>> = {
  Object: "keys with their values",
  Array: "a list",
  string: "text",
  boolean: "true or false",
};

/** Keys and indexes, from the top of a document. */
export type KeyPath = readonly (string | number)[];

interface Fault {
  readonly path: KeyPath;
  readonly message: string;
  readonly isMissing?: boolean;
  /** The key that a misspelt one stands for. */
  readonly meant?: KeyPath;
}

/** A misspelt key is missing too, which is the same mistake. */
export function withoutEchoes(faults: readonly Fault[]): Fault[] {
  const meant = new Set(faults.map((fault) => fault.meant?.join()));
  return faults.filter(({ path, isMissing }) => !(isMissing && meant.has(path.join())));
}

export function faultOf(issue: BaseIssue<unknown>, outer: KeyPath = []): Fault {
  const path = [...outer, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  // Of the forms that a value may take, the one that it was meant to have got furthest, or was misspelt.
  const inner = (issue.issues ?? []).filter((each) => each.path !== undefined);
  const fitOf = (fault: Fault): number =>
    2 * fault.path.length + Number(fault.message.endsWith("?"));
  const [best] = inner.map((each) => faultOf(each, path)).sort((a, b) => fitOf(b) - fitOf(a));
  if (best) return best;
  const isOfKey = issue.type === "strict_object" && issue.path?.at(-1)?.origin === "key";
  return isOfKey ? keyFaultOf(issue, path) : { path, message: messageOf(issue, path) };
}

function keyFaultOf(issue: BaseIssue<unknown>, path: KeyPath): Fault {
  const name = String(path.at(-1));
  if (issue.expected !== "never")
    return { path, message: `This lacks the key ${name}.`, isMissing: true };
  const keys = issue.message.split(" ");
  const meant = closestTo(name, keys);
  const advice = meant ? `Did you mean ${meant}?` : `The keys here are ${keys.join(", ")}.`;
  const message = `There is no key ${JSON.stringify(name)}. ${advice}`;
  return meant ? { path, message, meant: path.with(-1, meant) } : { path, message };
}

function messageOf(issue: BaseIssue<unknown>, path: KeyPath): string {
  const name = String(path.findLast((key) => typeof key === "string"));
  if (issue.kind === "validation") return issue.message;
  const expected = (issue.expected ?? "")
    .replace(/\b(Object|Array|string|boolean)\b/g, (word) => WORDS[word] ?? word)
    .replace(/^\(|\)$/g, "")
    .replaceAll(" | ", " or ");
  return `For ${name}, expected ${expected}.`;
}

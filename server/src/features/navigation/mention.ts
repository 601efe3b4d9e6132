import type { SourceFile } from "../../syntax/source-file";
import type { Name, Step } from "../../syntax/tree";
import type { Segment } from "./names";
import type { Site } from "./scopes";

/** `transient` is what has an address but no state: a data source, an ephemeral resource, an action. */
export type EntityKind =
  "variable" | "local" | "output" | "call" | "resource" | "transient" | "provider" | "binding";

/**
 * - `assignment`: a call's argument, or an entry of a variable file or of a test.
 * - `address`: it names an object in the state, as `import` and `removed` do.
 * - `escape`: all the outputs of a call go where we cannot follow them.
 */
export type Role =
  "declaration" | "read" | "assignment" | "address" | "moved-from" | "moved-to" | "escape";

/** A place where something is named. */
export interface Mention {
  readonly file: SourceFile;
  /** The last name of the address, which is what a rename changes. */
  readonly name: Name;
  readonly kind: EntityKind;
  readonly role: Role;
  /** Within the module that declares it, such as `var.size` or `output.id`. */
  readonly address: string;
  /** That module is reached from this folder, through these calls. */
  readonly origin: string;
  readonly calls: readonly string[];
  /** Where it stands in an expression: the argument, where the path starts, and the steps after the name. */
  readonly reference?: Reference;
}

export interface Reference extends Site {
  readonly start: number;
  readonly rest: readonly Step[];
}

/** The address that an `escape` has. */
export const EVERY_OUTPUT = "output.*";

const KINDS_BY_PREFIX = new Map<string, EntityKind>([
  ["var", "variable"],
  ["local", "local"],
  ["output", "output"],
  ["module", "call"],
]);
export const TRANSIENT_BLOCKS = new Set(["data", "ephemeral", "action"]);
const BUILT_IN = new Set(["path", "terraform", "tofu", "self", "each", "count", "run"]);

/**
 * What a dotted path names. A read names one thing, while an address leads on through the module
 * calls that it starts with.
 */
export function mentionsInPath(
  site: Site,
  segments: readonly Segment[],
  role: Role,
  origin: string,
): Mention[] {
  const mentions: Mention[] = [];
  const start = segments[0]?.start ?? 0;
  for (let path = segments, head = headOf(path); head; head = headOf(path)) {
    const { kind, address, name } = head;
    const calls = mentions.map((call) => call.name.text);
    const reference = { ...site, start, rest: name.rest };
    mentions.push({ file: site.file, name, kind, role, address, origin, calls, reference });
    if (kind !== "call" || role === "read") break;
    path = path.slice(2);
  }
  return mentions;
}

function headOf(
  path: readonly Segment[],
): { kind: EntityKind; address: string; name: Segment } | undefined {
  const [first, second, third] = path;
  if (!first || !second || BUILT_IN.has(first.text)) return undefined;
  const pair = `${first.text}.${second.text}`;
  if (TRANSIENT_BLOCKS.has(first.text))
    return third && { kind: "transient", address: `${pair}.${third.text}`, name: third };
  // The long form, for a type whose name is a reserved word.
  if (first.text === "resource")
    return third && { kind: "resource", address: `${second.text}.${third.text}`, name: third };
  return { kind: KINDS_BY_PREFIX.get(first.text) ?? "resource", address: pair, name: second };
}

/** A variable's value in a call, a variable file or a test. */
export function assignmentOf(
  file: SourceFile,
  name: Name,
  origin: string,
  calls: readonly string[] = [],
): Mention {
  const address = `var.${name.text}`;
  return { file, name, kind: "variable", role: "assignment", address, origin, calls };
}

export function outputMention(
  file: SourceFile,
  name: Name,
  origin: string,
  calls: readonly string[] = [],
): Mention {
  return {
    file,
    name,
    kind: "output",
    role: "read",
    address: `output.${name.text}`,
    origin,
    calls,
  };
}

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  attributeOf,
  attributesOf,
  blocksOf,
  fieldsOf,
  literalText,
} from "../../server/src/syntax/query";
import { SourceFile } from "../../server/src/syntax/source-file";
import type { Block, Span } from "../../server/src/syntax/tree";
import { KINDS, type Subject } from "./kinds";

export interface Mutant {
  readonly kind: string;
  readonly original: string;
  readonly text: string;
  /** Where, in `text`, a finding counts as one on the mistake. */
  readonly places: readonly Span[];
  readonly providers: Readonly<Record<string, string>>;
}

const LONGEST = 4000;
const MOST_TRIES = 2000;

/** The kinds take turns. `folder` holds configurations of one file each, that pin one provider exactly. */
export function mutantsOf(folder: string, seed: string, count: number, version?: string): Mutant[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("main.tf"))
    .sort();
  let draws = 0;
  const pick: Subject["pick"] = (items) => {
    const digest = createHash("sha256")
      .update(`${seed} ${(draws += 1)}`)
      .digest();
    return items[digest.readUInt32BE() % items.length];
  };
  const kinds = Object.keys(KINDS);
  return Array.from({ length: count }, (_, index) => {
    const kind = kinds[index % kinds.length] ?? "";
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      const path = pick(paths);
      if (path === undefined) throw new Error(`There is no main.tf under ${folder}.`);
      const mutant = mutate(
        prepared(readFileSync(join(folder, path), "utf8"), version),
        kind,
        pick,
      );
      if (mutant) return mutant;
    }
    throw new Error(`No configuration under ${folder} has room for the mistake "${kind}".`);
  });
}

function blocksIn(text: string, type: string): Block[] {
  const { items } = new SourceFile("main.tf", text).tree("modern");
  return items.filter((item) => item.kind === "block").filter((block) => block.type.text === type);
}

/** A provider block in each called module would start the provider once for each. */
function prepared(text: string, version: string | undefined): string {
  const bare = blocksIn(text, "provider").reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  return version === undefined ? bare : bare.replace(/version = "[^"]+"/, `version = "${version}"`);
}

function pinsIn(text: string): [string, string][] {
  const entries = blocksIn(text, "terraform")
    .flatMap((block) => blocksOf(block, "required_providers"))
    .flatMap(attributesOf);
  return entries.flatMap(({ name, value }): [string, string][] => {
    const version =
      value.kind === "object" ? literalText(fieldsOf(value)?.get("version")) : undefined;
    return version === undefined ? [] : [[name.text, version]];
  });
}

function mutate(original: string, kind: string, pick: Subject["pick"]): Mutant | undefined {
  const [pin] = pinsIn(original);
  const resources = blocksIn(original, "resource");
  const isPlain = (block: Block): boolean =>
    block.labels[0]?.text.split("_")[0] === pin?.[0] &&
    !["provider", "count", "for_each"].some((name) => attributeOf(block, name));
  const hasOthers = ["variable", "module", "ephemeral"].some(
    (type) => blocksIn(original, type).length > 0,
  );
  if (pin === undefined || hasOthers || original.length > LONGEST) return undefined;
  const resource = pick(resources);
  if (!resource || ![...resources, ...blocksIn(original, "data")].every(isPlain)) return undefined;

  const mistake = KINDS[kind]?.({ text: original, resource, pick });
  if (mistake === undefined) return undefined;
  const { replaced, code, header, support = "" } = mistake;
  const text =
    original.slice(0, replaced.start) + code + `${original.slice(replaced.end)}\n${support}`;
  const lines = {
    start: text.lastIndexOf("\n", replaced.start) + 1,
    end: replaced.start + code.length,
  };
  return {
    kind,
    original,
    text,
    places: header ? [lines, header] : [lines],
    providers: Object.fromEntries([pin]),
  };
}

import { bodiesIn, type Body, describeBody } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { exactReleaseOf, kindOf, packsOf, releaseOf } from "../../analysis/releases";
import { memoised } from "../../common/memo";
import { listOf } from "../../common/wording";
import { blockText } from "../../edits/code";
import { type Field, fieldAt, fieldOf, type Fields, takesBlocks } from "../../knowledge/schema";
import { isAtLeast } from "../../modules/constraints";
import { isWhollyRead } from "../../modules/interface";
import { isDynamic, META_ARGUMENTS, META_BLOCKS, nameOf } from "../../syntax/query";
import { addToBeFilledIn, placeholderFor } from "../placeholders";
import { type Report, RESOURCES, type Rule } from "../rule";

type Entry = readonly [name: string, field: Field];

export const missingArgument: Rule = {
  id: "schema/missing-argument",
  why: "The provider's schema marks some arguments and blocks as required. Unless the version is pinned to one whose schema is known, only those that every known release requires are reported.",
  within: RESOURCES,

  *onDeclaration(unit, context) {
    for (const body of bodiesIn(unit, context)) {
      const unwritten = unwrittenIn(body);
      if (unwritten.length === 0 || !isWhollyRead(context.module)) continue;
      const exact = exactReleaseOf(context, body.resource);
      const missing = unwritten.filter(([name]) => exact ?? isAlwaysRequired(context, body, name));
      if (missing.length > 0) yield reportOf(context, body, missing, exact);
    }
  },
};

const requiredAmong = memoised((fields: Fields): readonly Entry[] =>
  Object.entries(fields).filter(([, field]) => isDemanded(field)),
);

/** The provider fills some in from the environment. */
function isDemanded(field: Field | undefined): boolean {
  return field?.required === true && !field.hasDefaultFunction && field.default === undefined;
}

function unwrittenIn({ block, fields, path, schema }: Body): Entry[] {
  if (!fields || schema?.isApproximate) return [];
  const written = block.items.map(nameOf);
  const unwritten = requiredAmong(fields).filter(([name]) => !written.includes(name));
  const isKnown = (name: string): boolean =>
    fieldOf(fields, name) !== undefined ||
    (path.length === 0 && (META_ARGUMENTS.has(name) || META_BLOCKS.has(name)));
  // A name that the schema lacks may be the missing one, misspelt or as another version has it.
  return unwritten.length > 0 && written.every(isKnown) ? unwritten : [];
}

/** In each known release that the module may be run with. A later one than we know may have relaxed it. */
function isAlwaysRequired(
  context: ModuleAnalysis,
  { resource, path }: Body,
  name: string,
): boolean {
  const release = releaseOf(context, resource);
  const pack = release && context.project.knowledge.pack(release.provider, release.version);
  const newest = pack?.index.releases.at(-1)?.version;
  if (!release || !pack || !newest) return false;
  if (release.isSettled && !isAtLeast(newest, release.version)) return false;
  const packs = release.isAssumed ? packsOf(context, resource) : [pack];
  return packs.every((each) =>
    each.index.releases.every(({ version }) => {
      const fields = each.schema(kindOf(resource), resource.type, version)?.fields;
      const holder = fields && (path.length > 0 ? fieldAt(fields, path.join("."))?.fields : fields);
      return holder === undefined || isDemanded(fieldOf(holder, name));
    }),
  );
}

function reportOf(
  context: ModuleAnalysis,
  body: Body,
  missing: readonly Entry[],
  exact: string | undefined,
): Report {
  const { resource, block, blocks, path } = body;
  const { file } = resource;
  const names = missing.map(([name]) => name);
  const header = block.type.text === "content" && path.at(-1) !== "content" ? blocks.at(-2) : block;
  const subject = describeBody(body).replace(/^the /, "The ");
  const isGenerated = blocks.some(isDynamic);
  const outcome = isGenerated ? "a plan that generates it fails" : "validation fails";
  const lines = linesFor(missing, placeholderFor(context));
  return {
    file,
    span: header?.labels.at(-1) ?? block.type,
    severity: exact && !isGenerated ? "error" : "warning",
    message: `${subject} lacks ${listOf(names)}, which ${exact ?? "the provider"} requires, so ${outcome}. Add ${missing.length === 1 ? "it" : "them"}.`,
    fixes: () => [addToBeFilledIn(context, { file, block }, names, lines)],
  };
}

/** Terraform refuses null for a required argument, so no placeholder can be applied by accident. */
function linesFor(entries: readonly Entry[], placeholder: string): string[] {
  const argumentLines = entries
    .filter(([, field]) => !takesBlocks(field))
    .map(([name]) => `${name} = ${placeholder}`);
  const blockLines = entries
    .filter(([, field]) => takesBlocks(field))
    .map(([name, { fields = {} }]) => {
      const inner = linesFor(requiredAmong(fields), placeholder);
      return `\n${inner.length > 0 ? blockText(name, ...inner) : `${name} {}`}`;
    });
  return [...argumentLines, ...blockLines];
}

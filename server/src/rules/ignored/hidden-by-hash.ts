import type { BlockInstance } from "../../evaluation/block-instance";
import type { HashOmission } from "../../knowledge/facts";
import { describeRanges } from "../../knowledge/knowledge";
import {
  attributeOf,
  blocksGenerating,
  blocksOf,
  contentOf,
  generatedType,
  META_BLOCKS,
} from "../../syntax/query";
import type { Span } from "../../syntax/tree";
import { provablyDiffer } from "../../values/inspect";
import type { KnownResource, RuleContext } from "../context";
import type { Report, Rule } from "../rule";
import {
  contentOfField,
  contentOfFields,
  fieldNames,
  ignoresChanges,
  type Revision,
  revisionsOf,
} from "./revisions";

interface HiddenEdit {
  readonly field: string;
  readonly span: Span;
  readonly address: string;
  /** What we could not prove, as the start of a sentence. */
  readonly doubt: string | undefined;
}

export const hiddenByHash: Rule = {
  id: "ignored/hidden-by-hash",
  why: "The provider keeps these blocks in a set, and tells them apart by a hash of some of their fields. While no hash changes, it sees no change at all.",

  *check(context) {
    for (const resource of context.known) {
      for (const omission of resource.facts.hashOmissions ?? []) {
        const isWritten = blocksGenerating(resource.block, omission.block).length > 0;
        if (isWritten && !ignoresChanges(resource.block, omission.block))
          yield* examine(context, resource, omission);
      }
    }
  },
};

function* examine(
  context: RuleContext,
  resource: KnownResource,
  omission: HashOmission,
): Generator<Report> {
  const common = {
    file: resource.file,
    affects: describeRanges(omission, resource.provider),
    link: omission.evidence,
  };
  const remedy = (address: string): string => omission.remedy.replaceAll("{address}", address);
  const edits = revisionsOf(context, resource, omission.block).flatMap((revision) =>
    hiddenEdits(resource, omission, revision),
  );
  // Many instances share one line of source.
  for (const { field, span, address, doubt } of new Map(
    edits.toReversed().map((edit) => [edit.span, edit]),
  ).values()) {
    const edit = `edit to ${omission.block}.${field} of ${address}`;
    const subject = doubt === undefined ? `This ${edit}` : `${doubt}, this ${edit}`;
    yield {
      ...common,
      span,
      severity: doubt === undefined ? "warning" : "info",
      message: `${subject} will plan nothing, and the old value stays deployed. ${remedy(address)}`,
    };
  }
  if (!omission.grave) return;
  for (const block of blocksGenerating(resource.block, omission.block)) {
    const body = contentOf(block);
    for (const field of omission.fields) {
      const attribute = body && attributeOf(body, field);
      if (!attribute || edits.some((edit) => edit.field === field)) continue;
      const message = `Once ${resource.address} is deployed, an edit to ${omission.block}.${field} alone will plan nothing. ${remedy(resource.address)}`;
      yield { ...common, span: attribute.name, severity: "info", message };
    }
  }
}

function hiddenEdits(
  resource: KnownResource,
  omission: HashOmission,
  revision: Revision,
): HiddenEdit[] {
  const [before, after] = [
    revision.before.nested(omission.block),
    revision.after.nested(omission.block),
  ];
  if (!before || !after || before.length !== after.length) return [];
  const omitted = (resource.facts.hashOmissions ?? [])
    .filter(({ block }) => block === omission.block)
    .flatMap(({ fields }) => fields);
  const hashOf = (element: BlockInstance): string | undefined =>
    contentOfFields(
      element,
      fieldNames(element).filter((name) => !omitted.includes(name)),
    ).print;

  // If any element's hash changes, or waits for a new resource, the provider compares the whole set.
  const earlier = new Map(before.map((element) => [hashOf(element), element]));
  const hashes = new Set(after.map(hashOf));
  if (
    hashes.has(undefined) ||
    hashes.size !== before.length ||
    ![...hashes].every((hash) => earlier.has(hash))
  )
    return [];
  const prints = after.map((element) => contentOfFields(element, fieldNames(element)).print);
  if (
    prints.some(
      (print) => print === undefined || revision.created.some((address) => print.includes(address)),
    )
  )
    return [];

  const address = revision.module.addressOf(resource.address, revision.after.key);
  return after.flatMap((element) => {
    const old = earlier.get(hashOf(element));
    return omission.fields.flatMap((field) => {
      const [was, is] = [old && contentOfField(old, field), contentOfField(element, field)];
      if (!old || was?.print === undefined || was.print === is.print) return [];
      const isProven =
        (was.isKnown && is.isKnown) ||
        was.size !== is.size ||
        provablyDiffer(old.value(field), element.value(field));
      const doubt = isProven ? replacementDoubt(revision, omission) : "If it changes the value";
      return [{ field, span: editedSpan(old, element, field), address, doubt }];
    });
  });
}

/** We know which top-level arguments replace a resource, but not which fields of its other blocks. */
function replacementDoubt({ before, after }: Revision, omission: HashOmission): string | undefined {
  const isTriggered = blocksOf(after.body, "lifecycle").some((block) =>
    attributeOf(block, "replace_triggered_by"),
  );
  if (isTriggered) return "Unless replace_triggered_by replaces the resource";
  const edited = blocksOf(after.body)
    .map(generatedType)
    .filter((type) => type !== omission.block && !META_BLOCKS.has(type))
    .find((type) => contentOfField(before, type).print !== contentOfField(after, type).print);
  return edited && `Unless the edit to ${edited} replaces the resource`;
}

/** The name of the innermost argument that differs. */
function editedSpan(before: BlockInstance, after: BlockInstance, field: string): Span {
  const attribute = attributeOf(after.body, field);
  if (attribute) return attribute.name;
  const printOf = (block: BlockInstance): string | undefined =>
    contentOfFields(block, fieldNames(block)).print;
  const [olds, news] = [before.nested(field) ?? [], after.nested(field) ?? []];
  const position = news.findIndex((block) => !olds.some((old) => printOf(old) === printOf(block)));
  const [old, edited] = [olds[position], news[position]];
  if (edited === undefined) return after.source.type;
  const inner =
    old &&
    fieldNames(edited).find(
      (name) => contentOfField(old, name).print !== contentOfField(edited, name).print,
    );
  return old && inner !== undefined ? editedSpan(old, edited, inner) : edited.source.type;
}

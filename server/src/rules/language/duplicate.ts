import { basename } from "pathe";
import { groupBy } from "../../common/collections";
import { memoised } from "../../common/memo";
import { listOf } from "../../common/wording";
import { configurationNameOf } from "../../modules/configurations";
import { isLentToOthers } from "../../modules/declared-elsewhere";
import { isOverrideFile } from "../../modules/files";
import type { Module } from "../../modules/module";
import { blockAddress } from "../../modules/units";
import { attributesOf, blocksOf } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import type { Block, Item, Span } from "../../syntax/tree";
import type { Report, Rule } from "../rule";
import { alsoHere, describeBlock, error, opening } from "./wording";

/** Something that a module can have only once. */
export interface Identity {
  /** Such as `var.x` or `provider aws.west`. */
  readonly name: string;
  readonly span: Span;
}

interface Repeat extends Place {
  readonly name: string;
  readonly first: Place;
}

/** With more than this between two files, one is a copy of the other. */
const MOST_LISTED_APART = 3;
const STATE = "the backend or cloud block";
const REQUIREMENTS = "the required_providers block";

export const duplicate: Rule = {
  id: "language/duplicate",
  why: "All files of a folder make one module, in which each address names one thing. Only an override file may repeat one.",

  *onModule({ module, project, versions }) {
    // Before 0.9 a later declaration was merged into an earlier one.
    if (!versions.atLeast("0.9")) return;
    const repeats = repeatsIn(module)
      .filter(({ name }) => name !== REQUIREMENTS || versions.atLeast("0.13"))
      // Files that are lent to other modules need never meet.
      .filter(({ file, first }) => file === first.file || !isLentToOthers(project, file.path));
    for (const group of groupBy(
      repeats,
      ({ file, first }) => `${file.path} ${first.file.path}`,
    ).values()) {
      if (group.length > MOST_LISTED_APART) yield copyReport(group);
      else yield* group.map(reportOf);
    }
  },
};

function repeatsIn(module: Module): Repeat[] {
  const firsts = new Map<string, Place>();
  const repeats: Repeat[] = [];
  for (const file of module.files) {
    const isOverride = isOverrideFile(file.path);
    for (const { name, span } of identitiesAmong(module.itemsOf(file))) {
      if (isOverride && name !== STATE) continue;
      // An override file may replace the backend, but only once.
      const key = isOverride ? `${file.path} ${file.textOf(span)}` : name;
      const first = firsts.get(key);
      if (first) repeats.push({ file, span, name, first });
      else firsts.set(key, { file, span });
    }
  }
  return repeats;
}

/** A half-typed block may not have its final name, and the two sides of a merge conflict are both broken. */
export const identitiesAmong = memoised((items: readonly Item[]): readonly Identity[] =>
  items.flatMap((item) => (item.kind === "block" && !item.broken ? identitiesOf(item) : [])),
);

function identitiesOf(block: Block): Identity[] {
  const span = block.labels.at(-1) ?? block.type;
  switch (block.type.text) {
    case "locals":
      return attributesOf(block).map(({ name }) => ({ name: `local.${name.text}`, span: name }));
    case "provider": {
      const name = configurationNameOf(block);
      return name === undefined ? [] : [{ name: `provider ${name}`, span }];
    }
    case "terraform":
      return settingsIn(block);
    case "check":
      return [
        { name: describeBlock(block), span },
        ...blocksOf(block, "data").slice(0, 1).flatMap(identitiesOf),
      ];
    case "ephemeral":
    case "action":
      return [{ name: describeBlock(block), span }];
    default: {
      const name = blockAddress(block);
      return name === undefined ? [] : [{ name, span }];
    }
  }
}

/** Of a second one within the same terraform block, language/invalid-block speaks. */
function settingsIn(terraform: Block): Identity[] {
  const blocks = blocksOf(terraform);
  const state = blocks.find(({ type }) => type.text === "backend" || type.text === "cloud");
  const [requirements] = blocksOf(terraform, "required_providers");
  return [
    ...(state ? [{ name: STATE, span: state.type }] : []),
    ...(requirements ? [{ name: REQUIREMENTS, span: requirements.type }] : []),
    ...blocksOf(terraform, "provider_meta").map((meta) => ({
      name: describeBlock(meta),
      span: meta.type,
    })),
  ];
}

function reportOf(repeat: Repeat): Report {
  const { name, first } = repeat;
  const line = first.file.lines.positionAt(first.span.start).line + 1;
  const isDefaultProvider = /^provider [^.]+$/.test(name);
  const remedy = name.startsWith("the ") ? "Merge them, or remove one." : "Rename or remove one.";
  const message = `${opening(name)} is declared already, at ${basename(first.file.path)}:${line}, so validation fails. ${isDefaultProvider ? "Give one an alias, or remove it." : remedy}`;
  return error(repeat, message, { related: [{ ...first, message: "It is first declared here." }] });
}

function copyReport(repeats: readonly [Repeat, ...Repeat[]]): Report {
  const [repeat, ...others] = repeats;
  const names = listOf([...new Set(repeats.map(({ name }) => name))]);
  const message = `${basename(repeat.first.file.path)} already declares ${names}, so validation fails. Remove the copies.`;
  return error(repeat, message, {
    related: [
      { ...repeat.first, message: "It is first declared here." },
      ...(alsoHere(others) ?? []),
    ],
  });
}

/** The names of providers, of their configurations and of their types. */
import { providerOfType } from "../../knowledge/knowledge";
import type { Module, Resource } from "../../modules/module";
import {
  attributeOf,
  attributesOf,
  blocksOf,
  fieldsOf,
  leadingNames,
  literalText,
} from "../../syntax/query";
import type { Attribute, Block } from "../../syntax/tree";
import type { Cursor } from "./cursor";
import { resourceOf } from "./slots";
import type { Suggestion } from "./suggestion";

function requirementsOf(module: Module): Attribute[] {
  return module
    .blocks("terraform")
    .flatMap(({ block }) => blocksOf(block, "required_providers").flatMap(attributesOf));
}

function providersUsedBy(module: Module): string[] {
  const names = [
    ...requirementsOf(module).map(({ name }) => name.text),
    ...module.blocks("provider").map(({ block }) => block.labels[0]?.text ?? ""),
    ...[...module.resources.values()].map(({ type }) => providerOfType(type)),
  ];
  return [...new Set(names)].filter(Boolean);
}

/** Those that the module uses, then the others that we know. */
export function providerNames({ module, project }: Cursor): Suggestion[] {
  const used = providersUsedBy(module);
  // A fork has facts too, so that it can be replaced.
  const known = project.knowledge.providerNames().filter((name) => !name.includes("-"));
  return [...new Set([...used, ...known])].map((label) => ({
    label,
    kind: "type",
    detail: "provider",
    rank: used.includes(label) ? "first" : "usual",
  }));
}

/** Such as `aws` and `aws.west`. */
export function providerConfigurations({ module }: Cursor): string[] {
  const aliased = module.blocks("provider").flatMap(({ block }) => {
    const alias = literalText(attributeOf(block, "alias")?.value);
    return alias === undefined ? [] : `${block.labels[0]?.text}.${alias}`;
  });
  const handedOver = requirementsOf(module).flatMap(({ value }) => {
    const aliases =
      value.kind === "object" ? fieldsOf(value)?.get("configuration_aliases") : undefined;
    return aliases?.kind === "tuple"
      ? aliases.elements.map((alias) => leadingNames(alias).join("."))
      : [];
  });
  return [...new Set([...providersUsedBy(module), ...aliased, ...handedOver])];
}

/** The types of the provider that is typed, or else of those in use. Any other provider is one entry. */
export function typesAt(cursor: Cursor, keyword: "resource" | "data"): Suggestion[] {
  const { project, module, file, word, offset } = cursor;
  const typed = file.text.slice(word.start, offset);
  const providers = providerNames(cursor);
  const named = providers.filter(({ label }) => label === providerOfType(typed));
  const listed = named.length > 0 ? named : providers.filter(({ rank }) => rank === "first");

  const types = listed.flatMap(({ label: provider }) => {
    const resource = unwrittenResource(cursor, keyword, provider);
    const detail = [provider, project.providerVersionOf(module, resource)]
      .filter(Boolean)
      .join(" ");
    return project
      .typesLike(module, resource)
      .map((label): Suggestion => ({ label, kind: "type", detail }));
  });
  const others = named.length > 0 ? [] : providers.filter((provider) => !listed.includes(provider));
  return [
    ...types,
    ...others.map((other): Suggestion => ({
      ...other,
      label: `${other.label}_`,
      rank: "later",
      followUp: "suggestions",
    })),
  ];
}

function unwrittenResource(cursor: Cursor, keyword: string, provider: string): Resource {
  const { word } = cursor;
  const [type, label] = [
    { ...word, text: keyword },
    { ...word, text: `${provider}_` },
  ];
  const block: Block = {
    ...word,
    kind: "block",
    type,
    labels: [label],
    open: word.end,
    items: [],
    broken: true,
  };
  return resourceOf(cursor, block);
}

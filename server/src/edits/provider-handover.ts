import { providerOfType } from "../knowledge/knowledge";
import type { Declaration, Module } from "../modules/module";
import { requiredProviders } from "../modules/requirements";
import { attributeOf, attributesOf } from "../syntax/query";
import { bareText, quoted } from "./code";
import type { Rewrite } from "./rewrite";

/**
 * For one resource that moves from a forked provider to the upstream one: drops the fork if that was its
 * last resource. Undefined where the two are configured differently, as the resource would change accounts.
 */
export function handOverProvider(
  rewrite: Rewrite,
  module: Module,
  fork: string,
  upstream: string,
): string[] | undefined {
  const [forked, original] = [fork, upstream].map((name) => defaultConfiguration(module, name));
  const isLast =
    [...module.resources.values()].filter(({ type }) => providerOfType(type) === fork).length === 1;
  const [label] = forked?.block.labels ?? [];
  const takesItOver = forked && label && !original && isLast && settingsOf(forked) !== "";
  if (forked && !takesItOver && settingsOf(forked) !== settingsOf(original)) return undefined;

  if (takesItOver) {
    const version = attributeOf(forked.block, "version");
    rewrite.replace(forked.file, label, quoted(upstream));
    if (version) rewrite.remove(forked.file, version);
  } else if (forked && isLast) {
    rewrite.remove(forked.file, forked.block);
  }
  for (const { file, attribute } of isLast ? requiredProviders(module, fork) : [])
    rewrite.remove(file, attribute);
  return original ? [] : [`Make sure that the ${upstream} provider is configured.`];
}

function defaultConfiguration(module: Module, name: string): Declaration | undefined {
  return module
    .blocks("provider")
    .find(({ block }) => block.labels[0]?.text === name && !attributeOf(block, "alias"));
}

/** Its arguments, which say whose account it works in, without regard to order and spacing. */
function settingsOf(configuration: Declaration | undefined): string {
  if (configuration === undefined) return "";
  const { file, block } = configuration;
  const settings = attributesOf(block).filter(({ name }) => name.text !== "version");
  return settings
    .map(({ name, value }) => `${name.text}=${bareText(file, value)}`)
    .sort()
    .join("\n");
}

import { blockText, quoted } from "../../../edits/code";
import { expressionsOf } from "../../../modules/references";
import { providerNameOf, requiredProviders } from "../../../modules/requirements";
import { attributeOf, fieldsOf, literalText } from "../../../syntax/query";
import type { Expression } from "../../../syntax/tree";
import { Refusal } from "../../refusal";
import type { Part, Selection } from "./selection";

const BUILT_IN = "terraform";

export interface Providers {
  /** The new module's `terraform` block, if it needs one. */
  readonly requirements: string | undefined;
  /** The call's `providers` argument. Only an alias needs one, as the defaults are inherited. */
  readonly passed: string | undefined;
}

/** Versions stay with the caller, so that an upgrade is still one edit. */
export function providersOf(selection: Selection): Providers {
  const { module, parts, locals } = selection;
  const configurations = new Set(parts.flatMap((part) => configurationsOf(selection, part)));
  configurations.delete(BUILT_IN);
  const aliases = [...configurations].filter((each) => each.includes("."));
  const withFunctions = [...parts.map(({ block }) => block), ...locals.map(({ item }) => item)]
    .flatMap(expressionsOf)
    .flatMap((each) => (each.kind === "call" ? (each.name.text.split("::")[1] ?? []) : []));

  const names = [...configurations].map((each) => each.replace(/\..*/, ""));
  const entries = [...new Set([...names, ...withFunctions])].sort().flatMap((name) => {
    const stated = requiredProviders(module, name).at(-1)?.attribute.value;
    const own = aliases.filter((alias) => alias.startsWith(`${name}.`));
    if (stated === undefined && own.length === 0) return [];
    const source =
      stated?.kind === "object" ? literalText(fieldsOf(stated)?.get("source")) : undefined;
    const lines = [`source = ${quoted(source ?? `hashicorp/${name}`)}`];
    if (own.length > 0) lines.push(`configuration_aliases = [${own.join(", ")}]`);
    return blockText(`${name} =`, ...lines);
  });
  const pairs = [...configurations].sort().map((each) => `${each} = ${each}`);
  return {
    requirements:
      entries.length > 0
        ? blockText("terraform", blockText("required_providers", ...entries))
        : undefined,
    passed: aliases.length > 0 ? blockText("providers =", ...pairs) : undefined,
  };
}

/** Such as `aws` or `aws.west`. */
function configurationsOf({ module }: Selection, { file, block, address }: Part): string[] {
  const nameOf = (reference: Expression): string => {
    if (reference.kind === "traversal" && reference.steps.some(({ kind }) => kind === "index"))
      throw new Refusal(`${address} picks an instance of a provider, which no call can pass on.`);
    return literalText(reference) ?? file.textOf(reference);
  };
  const resource = module.resources.get(address);
  const stated = attributeOf(block, resource ? "provider" : "providers")?.value;
  if (resource) return [stated ? nameOf(stated) : providerNameOf(resource)];
  return stated?.kind === "object" ? stated.entries.map(({ value }) => nameOf(value)) : [];
}

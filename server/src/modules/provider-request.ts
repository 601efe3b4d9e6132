/** Which provider a module means by a local name, and what it asks of that one. */
import { basename } from "pathe";
import { memoised } from "../common/memo";
import type { Knowledge } from "../knowledge/knowledge";
import type { ProviderRequest } from "../knowledge/schema";
import { type Computed, queryIn } from "../query/query";
import type { Files } from "./files";
import type { Module, Resource } from "./module";
import { lockedVersions } from "./pins";
import {
  providerNameOf,
  providerRequirements,
  type Requirement,
  requiredNames,
  statedSource,
} from "./requirements";
import type { Versions } from "./versions";

type Lock = Required<ProviderRequest>;

/** Versions are resolved anew after every change, and so mark how long an answer holds. */
const requestsUnder = memoised<Versions, Map<string, Computed<ProviderRequest>>>(() => new Map());

/** The provider of a resource, with the version that its module or the nearest caller has locked. */
export function providerRequestOf(
  files: Files,
  versions: Versions,
  module: Module,
  resource: Resource,
): ProviderRequest {
  const name = providerNameOf(resource);
  const stated = statedSource(module, name);
  return queryIn(requestsUnder(versions), `${name} ${stated}`, () => {
    const { lineage } = versions;
    const source = stated === undefined ? impliedSource(files, lineage, name) : sourceOf(stated);
    return locksIn(files, lineage).find((lock) => lock.source === source) ?? { source };
  });
}

/** An address such as `registry.terraform.io/hashicorp/aws` without its host. A bare name is HashiCorp's. */
export function sourceOf(address: string): string {
  return ["hashicorp", ...address.toLowerCase().split("/")].slice(-2).join("/");
}

/**
 * Of a name whose source the module does not state: HashiCorp's, whatever a caller states. Where only
 * another of that name is locked, the module is run with a file that we do not see, as Terragrunt generates.
 */
export function impliedSource(files: Files, lineage: readonly Module[], name: string): string {
  const usual = sourceOf(name);
  const locked = locksIn(files, lineage)
    .map(({ source }) => source)
    .filter((source) => basename(source) === basename(usual));
  return locked.includes(usual) ? usual : (locked[0] ?? usual);
}

/** A module's constraints on a provider that we know, under whichever local names it has there. */
export function requirementsOn(
  module: Module,
  knowledge: Knowledge,
  provider: string,
): Requirement[] {
  return localNamesOf(module, knowledge, provider).flatMap((name) =>
    providerRequirements(module, name),
  );
}

/** By the lock file of the module or its nearest caller. That may hold one provider under two addresses. */
export function lockedVersionOf(
  files: Files,
  lineage: readonly [Module, ...Module[]],
  knowledge: Knowledge,
  provider: string,
): string | undefined {
  const [module] = lineage;
  const locks = locksIn(files, lineage);
  if (locks.length === 0) return undefined;
  const own = localNamesOf(module, knowledge, provider).map((name) => writtenSource(module, name));
  const lock =
    locks.find(({ source }) => own.includes(source)) ??
    locks.find(
      ({ source }) =>
        basename(source) === provider && knowledge.providerAt(source, provider) === provider,
    );
  return lock?.locked.version;
}

function localNamesOf(module: Module, knowledge: Knowledge, provider: string): string[] {
  return [...new Set([provider, ...requiredNames(module)])].filter((name) => {
    const source = writtenSource(module, name);
    // Asking about any other would load its facts for nothing.
    const mayBeIt = name === provider || basename(source) === provider;
    if (mayBeIt) return knowledge.providerAt(source, name) === provider;
    return source === knowledge.provider(provider)?.source;
  });
}

function writtenSource(module: Module, name: string): string {
  return sourceOf(statedSource(module, name) ?? name);
}

/** The nearest first. */
function locksIn(files: Files, lineage: readonly Module[]): Lock[] {
  return lineage.flatMap(({ folder }) =>
    [...lockedVersions(files, folder)].map(([address, version]) => ({
      source: sourceOf(address),
      locked: { address, version },
    })),
  );
}

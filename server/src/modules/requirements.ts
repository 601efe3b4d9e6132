import { memoised } from "../common/memo";
import { type Computed, query, queryIn } from "../query/query";
import {
  attributeOf,
  blocksOf,
  fieldsOf,
  leadingNames,
  literalText,
  nameOf,
} from "../syntax/query";
import { providerOfType } from "../knowledge/knowledge";
import type { SourceFile } from "../syntax/source-file";
import type { Expression } from "../syntax/tree";
import { type Clause, parseConstraint } from "./constraints";
import { isOverrideFile } from "./files";
import type { Assignment, Module, Resource } from "./module";
import { ofBlockTypes } from "./observation";

/** A version constraint, and where it is written. */
export interface Requirement {
  readonly file: SourceFile;
  readonly literal: Expression;
  readonly text: string;
  readonly clauses: readonly Clause[];
}

export const terraformRequirements = query((module: Module): readonly Requirement[] =>
  inEffect(
    module
      .blocks("terraform")
      .flatMap(({ file, block }) =>
        readRequirement(file, attributeOf(block, "required_version")?.value),
      ),
  ),
);

/** Kept, as each edit asks again of every caller and callee. */
const requirementsIn = memoised<Module, Map<string, Computed<readonly Requirement[]>>>(
  () => new Map(),
);

export function providerRequirements(module: Module, name: string): readonly Requirement[] {
  return queryIn(requirementsIn(module), name, () => readProviderRequirements(module, name));
}

function readProviderRequirements(module: Module, name: string): Requirement[] {
  const inProviderBlocks = module
    .blocks("provider")
    .filter(({ block }) => block.labels[0]?.text === name)
    .flatMap(({ file, block }) => readRequirement(file, attributeOf(block, "version")?.value));
  const required = requiredProviders(module, name).flatMap(({ file, attribute: { value } }) =>
    readRequirement(file, value.kind === "object" ? fieldsOf(value)?.get("version") : value),
  );
  return [...inEffect(required), ...inEffect(inProviderBlocks)];
}

/** The entries of `required_providers` for one local name. */
export function requiredProviders(module: Module, name: string): Assignment[] {
  return module.blocks("terraform").flatMap(({ file, block }) =>
    blocksOf(block, "required_providers").flatMap((providers) => {
      const attribute = attributeOf(providers, name);
      return attribute ? [{ file, attribute }] : [];
    }),
  );
}

/** The local names that `required_providers` lists. */
export const requiredNames = query((module: Module): string[] =>
  module
    .blocks("terraform")
    .flatMap(({ block }) => blocksOf(block, "required_providers"))
    .flatMap(({ items }) => items.map(nameOf)),
);

/** Such as `hashicorp/azurerm`, in lower case and without its host; undefined if none is stated. */
export function statedSource(module: Module, name: string): string | undefined {
  const source = module.ask(sourceStatedFor, name);
  return source === false ? undefined : source;
}

const sourceStatedFor = ofBlockTypes(["terraform"], (module, name) => {
  // The last is that of an override file, if there is one.
  const value = requiredProviders(module, name).at(-1)?.attribute.value;
  const source = value?.kind === "object" ? literalText(fieldsOf(value)?.get("source")) : undefined;
  return source?.toLowerCase().split("/").slice(-2).join("/") ?? false;
});

/** The local name of a resource's provider. */
export function providerNameOf({ block, type }: Resource): string {
  const stated = attributeOf(block, "provider")?.value;
  const name = stated && (literalText(stated)?.split(".")[0] ?? leadingNames(stated)[0]);
  return name ?? providerOfType(type);
}

/** Constraints add up, but an override file's takes the place of all before it. */
function inEffect(requirements: Requirement[]): Requirement[] {
  const last = requirements.at(-1);
  return last && isOverrideFile(last.file.path) ? [last] : requirements;
}

function readRequirement(file: SourceFile, literal: Expression | undefined): Requirement[] {
  const text = literalText(literal);
  const clauses = text === undefined ? undefined : parseConstraint(text);
  return literal && text !== undefined && clauses ? [{ file, literal, text, clauses }] : [];
}

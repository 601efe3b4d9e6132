import { basename, dirname } from "pathe";
import { providerOfType } from "../../knowledge/knowledge";
import { type Clause, parseConstraint, versionOf } from "../../modules/constraints";
import type { Module, ModuleCall, Resource } from "../../modules/module";
import type { Project } from "../../modules/project";
import { providerRequestOf } from "../../modules/provider-request";
import {
  providerNameOf,
  providerRequirements,
  requiredProviders,
} from "../../modules/requirements";
import { attributeOf, fieldsOf, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Span } from "../../syntax/tree";
import { resourcePage } from "../registry-page";
import { literalName, unquoted } from "./names";
import { sourcePage } from "./source-pages";

export interface Link {
  readonly span: Span;
  /** A web address, or a file. */
  readonly target: string | SourceFile;
}

/** A source of two parts, or one that names a public registry. */
const PUBLIC_SOURCE = /^(registry\.(terraform\.io|opentofu\.org)\/)?([\w-]+\/)?[\w-]+$/i;

export function linksIn(project: Project, file: SourceFile): Link[] {
  const module = project.module(dirname(file.path));
  const isHere = (declaration: ModuleCall | Resource): boolean => declaration.file === file;
  const links = [
    ...[...module.calls.values()].filter(isHere).map((call) => sourceLink(project, module, call)),
    ...[...module.resources.values()].filter(isHere).map((each) => typeLink(project, module, each)),
  ];
  return links.filter((link) => link !== undefined).sort((a, b) => a.span.start - b.span.start);
}

/** The file by which to open a module. */
export function entryFileOf(project: Project, folder: string | undefined): SourceFile | undefined {
  const files = folder === undefined ? [] : project.module(folder).files;
  return files.find(({ path }) => basename(path).startsWith("main.")) ?? files[0];
}

function sourceLink(project: Project, module: Module, call: ModuleCall): Link | undefined {
  if (module.isOverridden(`module.${call.name}`)) return undefined;
  const source = literalName(call.file, attributeOf(call.block, "source")?.value);
  const target =
    source && (entryFileOf(project, call.folder) ?? sourcePage(source.text, exactVersionOf(call)));
  return source && target ? { span: source, target } : undefined;
}

function exactVersionOf({ block }: ModuleCall): string | undefined {
  return exactIn(parseConstraint(literalText(attributeOf(block, "version")?.value) ?? "") ?? []);
}

function exactIn(clauses: readonly Clause[]): string | undefined {
  const exact = clauses.find(({ operator }) => operator === "=");
  return exact && versionOf(exact.numbers);
}

function typeLink(project: Project, module: Module, resource: Resource): Link | undefined {
  const [type] = resource.block.labels;
  const name = providerNameOf(resource);
  const versions = project.versions(module.folder);
  const { source, locked } = providerRequestOf(project.files, versions, module, resource);
  const facts = project.knowledgeFor(module.folder).provider(providerOfType(resource.type));
  const requirement = requiredProviders(module, name)[0]?.attribute.value;
  const stated =
    requirement?.kind === "object" ? literalText(fieldsOf(requirement)?.get("source")) : undefined;
  const address = locked?.address ?? stated ?? facts?.source;
  const isBuiltIn = name === "terraform";
  if (!type || isBuiltIn || address === undefined || !PUBLIC_SOURCE.test(address)) return undefined;
  const constraints = providerRequirements(module, name).flatMap(({ clauses }) => clauses);
  const version =
    locked?.version ?? project.providerVersionOf(module, resource) ?? exactIn(constraints);
  const target = resourcePage(resource, source, version ?? "latest", facts);
  return { span: unquoted(resource.file, type), target };
}

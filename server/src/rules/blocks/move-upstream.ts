import type { KnownResource, ModuleAnalysis } from "../../analysis/module-analysis";
import { bareText, blockText, commentText, freeName, patternText, quoted } from "../../edits/code";
import { canForget, commandText, forgetsSince, forgetText } from "../../edits/migration";
import { handOverProvider } from "../../edits/provider-handover";
import type { Fix, Rewrite } from "../../edits/rewrite";
import { commandNotes } from "../../edits/shell";
import { requireTerraform } from "../../edits/version-bounds";
import { BlockInstance, repetitionOf } from "../../evaluation/block-instance";
import type { Fork, Identity, ImportId } from "../../knowledge/facts";
import { providerOfType } from "../../knowledge/knowledge";
import type { Resource } from "../../modules/module";
import {
  canRedirectReferences,
  quotedDependenciesOn,
  referencesTo,
} from "../../modules/references";
import { attributeOf } from "../../syntax/query";
import { asText } from "../../values/convert";
import { isSensitive } from "../../values/inspect";
import { strandedMentions } from "../mentions";
import { intendedBlock } from "./block-names";
import { comesFromResource, replaceListWithBlocks } from "./blocks-from-list";

interface Move {
  readonly context: ModuleAnalysis;
  readonly rewrite: Rewrite;
  readonly from: Resource;
  readonly to: KnownResource;
  readonly identity: Identity;
  readonly importId: ImportId;
}

export function moveUpstream(context: ModuleAnalysis, from: Resource, fork: Fork): Fix | undefined {
  const { module } = context;
  const { file, block } = from;
  const name = freeName(from.name, (candidate) =>
    module.resources.has(`${fork.upstream}.${candidate}`),
  );
  const to = context.withFacts({
    ...from,
    type: fork.upstream,
    name,
    address: `${fork.upstream}.${name}`,
  });
  const [identity, intended] = [to?.facts.identity, to && intendedBlock(to, fork.block)];
  const importId = to?.facts.importIds?.[0];
  const [typeLabel, nameLabel] = block.labels;
  if (!to || !identity || !importId || !intended || !typeLabel || !nameLabel) return undefined;
  if (repetitionOf(block) || attributeOf(block, "provider") || !canRedirectReferences(module, from))
    return undefined;

  const rewrite = context.rewrite();
  const list = attributeOf(block, fork.block);
  const notes = list ? replaceListWithBlocks(rewrite, context, from, list, intended) : [];
  // 0.11 takes a list that is known during validation, so such a list can stay as it is.
  const canStay = context.isLegacy && !(list && comesFromResource(context, file, list));
  if (notes === undefined && !canStay) return undefined;

  rewrite.replace(file, typeLabel, quoted(to.type)).replace(file, nameLabel, quoted(name));
  for (const reference of referencesTo(module, from))
    rewrite.replace(reference.file, reference.addressSpan, to.address);
  for (const entry of quotedDependenciesOn(module, from))
    rewrite.replace(entry.file, entry.expression, quoted(to.address));

  const move = { context, rewrite, from, to, identity, importId };
  const canUseBlocks = canForget(context.versions) && context.isRoot;
  const migration = canUseBlocks ? migrateByBlocks(move) : migrateByHand(move);
  const providerNotes = handOverProvider(rewrite, module, providerOfType(from.type), to.provider);
  if (providerNotes === undefined) return undefined;
  return {
    title: `Move to ${to.type}, and keep the ${identity.noun} deployed`,
    safe: false,
    destroys: canUseBlocks ? [] : [from.address],
    changes: rewrite.finish(),
    notes: [...migration, ...(notes ?? []), ...providerNotes, ...strandedMentions(context, from)],
  };
}

/** A new type means destroy and create on one remote object, so the old is forgotten and the new imported. */
function migrateByBlocks({ context, rewrite, from, to, identity, importId }: Move): string[] {
  const { module, versions } = context;
  const lookups = new Set<string>();
  const id = patternText(importId.pattern, (name) => {
    const lookup = importId.lookups?.[name];
    const value = attributeOf(from.block, name)?.value;
    if (lookup === undefined)
      return value ? bareText(from.file, value) : quoted(name.toUpperCase());
    const address = `data.${lookup.dataSource}.current`;
    if (!module.resources.has(address)) lookups.add(`data "${lookup.dataSource}" "current" {}`);
    return `${address}.${lookup.attribute}`;
  });
  const caveat = `Delete this import where the ${identity.noun} does not exist yet.`;
  const adoption = `${commentText(caveat)}\n${blockText("import", `to = ${to.address}`, `id = ${id}`)}`;
  rewrite.insertBelow(from.file, from.block, forgetText(from.address), ...lookups, adoption);
  return [
    `If init cannot install the fork, first run: ${commandText(context, "state rm", from.address)}`,
    `Delete the import block where the ${identity.noun} does not exist yet.`,
    ...requireTerraform(rewrite, versions, forgetsSince(versions)),
  ];
}

function migrateByHand({ context, rewrite, from, to, identity, importId }: Move): string[] {
  const modules =
    context.actualInstances.length > 0 ? context.actualInstances : [context.standalone];
  const commands = modules.flatMap((module) => {
    const instance = new BlockInstance(from.block, from.block, module.scope);
    const id = importId.pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = instance.value(name);
      return (isSensitive(value) ? undefined : asText(value)) ?? name.toUpperCase();
    });
    return [
      commandText(context, "state rm", module.addressOf(from.address)),
      commandText(context, "import", module.addressOf(to.address), id),
    ];
  });
  const instruction = `If the ${identity.noun} is deployed, first run, in every workspace, with the capitals filled in:`;
  rewrite.insertAbove(
    from.file,
    from.block,
    commentText(instruction, ...commands.map((command) => `  ${command}`)),
  );
  // A later Terraform cannot load the fork, and so refuses by itself while the state names it.
  if (context.isLegacy) rewrite.insertBelow(from.file, from.block, importGuard(to, identity));
  return commandNotes(context.project.environment.shell, instruction, commands);
}

/** prevent_destroy cannot guard an address that is gone; a count that waits for the new id can. */
function importGuard({ address, name }: Resource, { noun }: Identity): string {
  const reason = commentText(
    `Stops the plan, which would delete the ${noun}, until the import above is done.`,
    "Delete this afterwards, or now if nothing is deployed.",
  );
  const header = `data "terraform_remote_state" "${name}_is_imported"`;
  return `${reason}\n${blockText(header, `count = "\${0 * length(${address}.id)}"`, 'backend = "local"')}`;
}

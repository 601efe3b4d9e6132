import { calleeOf, folderCalledBy } from "../../analysis/callees";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { first } from "../../common/collections";
import { closestTo } from "../../common/near-miss";
import { didYouMean, listOf } from "../../common/wording";
import { calledFrom } from "../../modules/call-graph";
import {
  configurationNameOf,
  configuredIn,
  declaredIn,
  expectedAliasesIn,
  namesValue,
  passedBy,
} from "../../modules/configurations";
import { mayBeJoined } from "../../analysis/environments/joined";
import { isWhollyRead } from "../../modules/interface";
import type { Declaration, Module, ModuleCall } from "../../modules/module";
import { isInEffect } from "../../modules/names-used";
import { foldersCalledBy } from "../../modules/project";
import { statedSource } from "../../modules/requirements";
import { configurationNamedBy } from "../../modules/static-addresses";
import type { Unit } from "../../modules/units";
import { attributeOf } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import { labelOf, type Report, type Rule } from "../rule";
import { alsoHere, changeTo, error } from "./wording";

/** A use of an alias that the module does not declare. */
interface AliasUse extends Place {
  readonly name: string;
}

export const providerConfiguration: Rule<AliasUse> = {
  id: "language/provider-configuration",
  why: "A module inherits only default provider configurations. One with an alias is declared where it is used, or is passed in a call's providers. A module that configures its own can be neither repeated nor given another.",
  within: ["resource", "data", "ephemeral", "action", "import", "module", "provider"],

  *onDeclaration(unit, context) {
    const { file, item } = unit;
    const repetition =
      item.kind === "block" && item.type.text === "provider" && !attributeOf(item, "alias")
        ? attributeOf(item, "for_each")
        : undefined;
    if (repetition && context.versions.tool === "OpenTofu" && !unit.isBroken)
      yield error(
        { file, span: repetition.name },
        "A provider block with for_each needs an alias, so validation fails. Add one.",
      );
    const call = context.callOf(unit);
    if (
      call === undefined ||
      !context.module.isSound(`module.${call.name}`) ||
      !context.versions.atLeast("0.13")
    )
      return;
    yield* repeatedWithProviders(context, call);
    const callee = context.versions.atLeast("0.15") ? calleeOf(context, call)?.callee : undefined;
    if (callee) yield* passingReports(context, call, callee);
  },

  onGroup: {
    inDeclaration: undeclaredAliasesIn,
    keyOf: ({ name }) => name,
    check: undeclaredAlias,
  },
};

function undeclaredAliasesIn(
  { file, item: owner, isBroken }: Unit,
  { module, isLegacy }: ModuleAnalysis,
): AliasUse[] {
  if (owner.kind !== "block" || owner.type.text === "provider" || isBroken || isLegacy) return [];
  const isCall = owner.type.text === "module";
  const attribute = attributeOf(owner, isCall ? "providers" : "provider");
  if (attribute === undefined) return [];
  const values = isCall
    ? [...passedBy(owner).values()].map(({ value }) => value)
    : [attribute.value];
  return values.flatMap((span) => {
    const name = configurationNamedBy(span);
    // Of a variable in this place, language/invalid-argument speaks.
    if (!name?.includes(".") || namesValue(module, name) || declaredIn(module).includes(name))
      return [];
    return isInEffect(module, { file, owner, attribute }) ? { file, span, name } : [];
  });
}

function undeclaredAlias(
  [use, ...others]: readonly [AliasUse, ...AliasUse[]],
  context: ModuleAnalysis,
): Report[] {
  const { module, project } = context;
  const { name } = use;
  const providers = module.blocks("provider");
  const hasUnreadAlias = providers.some(({ block }) => configurationNameOf(block) === undefined);
  if (hasUnreadAlias || !isWhollyRead(module) || mayBeJoined(project, module, use.file)) return [];
  const calls = project
    .callersOf(module.folder)
    .flatMap((folder) => project.moduleIn(folder, module.dialect).callsInto(module.folder));
  // A caller may pass what the module does not declare.
  const lacking = calls.filter(({ block }) => !passedBy(block).has(name));
  if (calls.length > 0 && lacking.length === 0) return [];
  const meant = closestTo(name, declaredIn(module));
  const isSure = calls.length > 0 || providers.length > 0 || meant !== undefined;
  const remedy =
    calls.length === 0 && providers.length > 0
      ? "Add a provider block with that alias."
      : "List it in configuration_aliases, and pass it in each call's providers.";
  const outcome = isSure ? "validation fails" : "validation fails unless a caller passes it";
  const callers = lacking.map((call) => ({
    ...labelOf(call),
    message: "This call does not pass it.",
  }));
  return [
    error(
      use,
      `This module has no provider configuration ${name}, so ${outcome}. ${didYouMean(meant, remedy)}`,
      {
        severity: isSure ? "error" : "warning",
        related: [...(alsoHere(others) ?? []), ...callers],
        fixes: changeTo(context, use, meant),
      },
    ),
  ];
}

function repeatedWithProviders(context: ModuleAnalysis, call: ModuleCall): Report[] {
  const { module, project } = context;
  const dependencies = attributeOf(call.block, "depends_on");
  const hasDependencies =
    dependencies?.value.kind === "tuple" && dependencies.value.elements.length > 0;
  const argument =
    attributeOf(call.block, "count") ??
    attributeOf(call.block, "for_each") ??
    (hasDependencies ? dependencies : undefined);
  const start = argument && folderCalledBy(context, call);
  if (!argument || start === undefined) return [];
  const moduleIn = (folder: string): Module => project.moduleIn(folder, module.dialect);
  const folders = calledFrom(project.files, start, (folder) => foldersCalledBy(moduleIn(folder)));
  const provider = first(folders, (folder) =>
    folder === module.folder ? undefined : configuredIn(moduleIn(folder))[0],
  );
  if (provider === undefined) return [];
  const message = `module.${call.name} cannot have ${argument.name.text}, as a provider is configured within it, so init fails. Move that provider block to the root module.`;
  return [
    error({ file: call.file, span: argument.name }, message, {
      related: [configuredHere(provider)],
    }),
  ];
}

function passingReports({ module }: ModuleAnalysis, call: ModuleCall, callee: Module): Report[] {
  const { file, block } = call;
  const address = `module.${call.name}`;
  const passed = passedBy(block);
  // Then the map itself is at fault.
  if (passed.has("") || (attributeOf(block, "providers")?.value.kind ?? "object") !== "object")
    return [];
  const configured = new Map(
    configuredIn(callee).map((provider) => [configurationNameOf(provider.block), provider]),
  );
  const missing = expectedAliasesIn(callee).filter(
    (name) => !passed.has(name) && !configured.has(name),
  );
  const reports = [...passed].flatMap(([name, { key, value }]) => {
    const own = configured.get(name);
    if (own)
      return error(
        { file, span: key },
        `${address} configures ${name} itself, so it cannot be passed one, and init fails. Remove this entry, or that provider block.`,
        { related: [configuredHere(own)] },
      );
    const [inner = "", outer = ""] = [name, configurationNamedBy(value) ?? ""].map(
      (each) => each.split(".")[0],
    );
    // Terraform goes by the caller's requirement of the key's name, where there is one.
    const given = statedSource(module, name) ?? statedSource(module, outer);
    // Where the called module states none, Terraform may take one from its siblings.
    const wanted =
      statedSource(callee, inner) ??
      (module.calls.size === 1 && inner !== "terraform" ? `hashicorp/${inner}` : undefined);
    if (
      !given?.includes("/") ||
      !wanted?.includes("/") ||
      given === wanted ||
      (inner !== outer && statedSource(module, inner) === wanted)
    )
      return [];
    return error(
      { file, span: value },
      `${address} takes ${name} for ${wanted}, but is passed a configuration of ${given}, so init fails. State the same source in both modules' required_providers.`,
    );
  });
  if (missing.length === 0) return reports;
  const message = `${address} needs the provider configuration ${listOf(missing)}, which is not passed, so init fails. Add ${missing.length === 1 ? "it" : "them"} to providers.`;
  return [...reports, error(labelOf(call), message)];
}

function configuredHere(provider: Declaration): Place & { message: string } {
  return { ...labelOf(provider), message: "It is configured here." };
}

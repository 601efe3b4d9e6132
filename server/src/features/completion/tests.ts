/** What is particular to the files of `terraform test`. */
import { moduleOfRun } from "../../analysis/environments/input-files";
import type { Slot, Slots } from "../../knowledge/language/slot";
import { isComputedOnly } from "../../knowledge/schema";
import { splitAddress } from "../../modules/addresses";
import { declaredAddresses } from "../../modules/interface";
import type { Module } from "../../modules/module";
import { attributeOf, attributesOf, nameOf } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import type { Cursor } from "./cursor";
import { resourceOf } from "./provider-slots";
import type { Suggestion } from "./suggestion";
import { descriptionOf, slotsOfVariables } from "./variables";

/** The addresses that an argument takes, by its block and its name. */
const ADDRESSES: Readonly<Record<string, RegExp>> = {
  "run.expect_failures": /^(?!local\.|module\.|action\.)/,
  "override_resource.target": /^(?!(var|local|output|check|data|action|ephemeral)\.)/,
  "override_data.target": /^(data|module)\./,
  "override_module.target": /^module\./,
};

/** For a `variables` block. In a run, none is required that the file sets. */
export function variablesInTest(cursor: Cursor): Slots {
  const ofFile = cursor.blocks.length > 1 ? variablesOfFile(cursor) : [];
  const slots = Object.entries(slotsOfVariables(cursor.module));
  return Object.fromEntries(
    slots.map(([name, slot]) => [
      name,
      ofFile.includes(name) ? { ...slot, required: undefined } : slot,
    ]),
  );
}

function variablesOfFile(cursor: Cursor): string[] {
  return topBlocks(cursor, "variables").flatMap(attributesOf).map(nameOf);
}

function topBlocks({ items }: Cursor, type: string): Block[] {
  return items.filter((item): item is Block => item.kind === "block" && item.type.text === type);
}

/** Only an assertion can read the module. Anything else reads the file's variables and earlier runs. */
export function readsModule({ blocks }: Cursor): boolean {
  return blocks.at(-1)?.type.text === "assert";
}

/** Besides the module's own declarations. */
export function referencesInTest(cursor: Cursor): Suggestion[] {
  const { project, module, word, blocks } = cursor;
  const earlier = topBlocks(cursor, "run").filter(
    (run) => run.end < word.start && run.start !== blocks[0]?.start,
  );
  const ofRuns = earlier.flatMap((run): Suggestion[] => {
    const address = `run.${run.labels[0]?.text}`;
    const folder = moduleOfRun(cursor.folder, run);
    const outputs = folder === undefined ? [] : outputsOf(project.module(folder), address);
    return [{ label: address, kind: "reference", detail: "run" }, ...outputs];
  });
  if (readsModule(cursor)) return [...outputsOf(module, "output"), ...ofRuns];
  const declared = topBlocks(cursor, "variable").flatMap(({ labels }) => labels[0]?.text ?? []);
  const set = blocks[0]?.type.text === "variables" ? [] : variablesOfFile(cursor);
  const variables = [...new Set([...declared, ...set])].map((name) => `var.${name}`);
  return [...variables.map((label): Suggestion => ({ label, kind: "reference" })), ...ofRuns];
}

function outputsOf({ outputs }: Module, prefix: string): Suggestion[] {
  return [...outputs].map(([name, { block }]) => ({
    label: `${prefix}.${name}`,
    kind: "reference",
    detail: "output",
    summary: descriptionOf(block),
  }));
}

/** Undefined where the argument at the cursor takes no addresses, or those of any other file. */
export function addressesInTest({ module, blocks, attribute }: Cursor): Suggestion[] | undefined {
  const wanted = ADDRESSES[`${blocks.at(-1)?.type.text}.${attribute?.name.text}`];
  if (wanted === undefined) return undefined;
  const all = [
    ...declaredAddresses(module),
    ...module.outputs.keys().map((name) => `output.${name}`),
    ...module.blocks("check").map(({ block }) => `check.${block.labels[0]?.text}`),
  ];
  return [...new Set(all)]
    .filter((address) => wanted.test(address))
    .map((label) => ({ label, kind: "reference" }));
}

/** The argument of a mock or an override that holds its made-up values, with their names. */
export function madeUpValues(
  cursor: Cursor,
  block: Block,
  callee: Module | undefined,
): [string, Slot] {
  const object = (fields: Slots): Slot => ({ nesting: "single", form: "objects", fields });
  const kind = block.type.text;
  if (kind === "override_module") {
    const names = callee?.outputs.keys() ?? [];
    return ["outputs", object(Object.fromEntries(names.map((name) => [name, {}])))];
  }
  const isMock = kind.startsWith("mock_");
  const resource = isMock
    ? { ...resourceOf(cursor, block), isData: kind === "mock_data" }
    : cursor.module.resources.get(targetOf(block) ?? "");
  const fields = (resource && cursor.project.schemaOf(cursor.module, resource)?.fields) ?? {};
  // Only what the provider would have computed is taken from there.
  const computed = Object.entries(fields)
    .filter(([, field]) => field.computed)
    .map(([name, field]): [string, Slot] => [
      name,
      isComputedOnly(field) ? { ...field, optional: true } : field,
    ]);
  return [isMock ? "defaults" : "values", object(Object.fromEntries(computed))];
}

/** The address that an override stands in for, if that is in the tested module itself. */
export function targetOf(override: Block): string | undefined {
  const target = attributeOf(override, "target")?.value;
  const { address, steps = [] } = (target && splitAddress(target)) ?? {};
  return steps.some(({ kind }) => kind === "member") ? undefined : address;
}

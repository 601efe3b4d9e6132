/** What the body at the cursor takes. */
import { ModuleInstance } from "../../evaluation/module-instance";
import { TOP_LEVEL_BLOCKS } from "../../knowledge/language/blocks";
import { dynamicBlock, PROVISIONERS } from "../../knowledge/language/meta-arguments";
import type { Slot, Slots } from "../../knowledge/language/slot";
import { MOCK_BLOCKS, TEST_BLOCKS } from "../../knowledge/language/test-blocks";
import { fieldOf } from "../../knowledge/schema";
import type { Module } from "../../modules/module";
import { localFolder } from "../../modules/paths";
import { attributeOf, generatedType, isDynamic, literalText } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { type Cursor, isInTest, isInValueFile } from "./cursor";
import { providerSettings, resourceOf, settableFields } from "./provider-slots";
import { madeUpValues, targetOf, variablesInTest } from "./tests";
import { slotsOfVariables } from "./variables";

export interface BodySlots {
  /** Terraform's own. */
  readonly own: Slots;
  /** A provider's fields, or a module's variables. */
  readonly given: Slots;
  /** The types of the provider's blocks that lead here. Undefined outside a provider's schema. */
  readonly path?: readonly string[];
}

const NO_SLOTS: BodySlots = { own: {}, given: {} };

export function slotOf(slots: Slots | undefined, name: string): Slot | undefined {
  return fieldOf(slots, name);
}

export function slotsAt(cursor: Cursor): BodySlots {
  if (isInValueFile(cursor))
    return cursor.blocks.length > 0
      ? NO_SLOTS
      : { own: {}, given: slotsOfVariables(cursor.module) };
  let slots: BodySlots = { own: topLevelOf(cursor), given: {} };
  let generated: BodySlots | undefined;
  for (const block of cursor.blocks) {
    const inner =
      block.type.text === "content" && generated ? generated : slotsWithin(cursor, slots, block);
    generated = isDynamic(block) ? inner : undefined;
    slots = generated ? { own: dynamicBlock(generated.given).fields ?? {}, given: {} } : inner;
  }
  return slots;
}

function topLevelOf(cursor: Cursor): Slots {
  if (!isInTest(cursor)) return TOP_LEVEL_BLOCKS;
  return cursor.file.path.endsWith(".tfmock.hcl") ? MOCK_BLOCKS : TEST_BLOCKS;
}

function slotsWithin(cursor: Cursor, { own, given, path }: BodySlots, block: Block): BodySlots {
  const type = generatedType(block);
  const ours = slotOf(own, type)?.fields;
  if (ours === undefined) {
    const fields = slotOf(given, type)?.fields;
    return fields ? { own: {}, given: fields, path: path && [...path, type] } : NO_SLOTS;
  }
  const label = block.labels[0]?.text ?? "";
  switch (type) {
    case "resource":
    case "data":
      return { own: ours, given: settableFields(cursor, resourceOf(cursor, block)), path: [] };
    case "provider":
      return { own: ours, given: providerSettings(cursor, label), path: [] };
    case "module": {
      const callee = isInTest(cursor) ? undefined : calleeOf(cursor, block);
      return { own: ours, given: callee ? slotsOfVariables(callee) : {} };
    }
    case "variables":
      return { own: ours, given: variablesInTest(cursor) };
    case "mock_resource":
    case "mock_data":
    case "override_resource":
    case "override_data":
    case "override_module": {
      const call = cursor.module.calls.get(targetOf(block)?.replace(/^module\./, "") ?? "");
      const [name, value] = madeUpValues(cursor, block, call && calleeOf(cursor, call.block));
      return { own: { ...ours, [name]: { ...ours[name], ...value } }, given: {} };
    }
    case "provisioner":
      return {
        own: ours,
        given: (Object.hasOwn(PROVISIONERS, label) && PROVISIONERS[label]) || {},
      };
    default:
      return { own: ours, given: {} };
  }
}

/** The module that a call names, if it is local or installed. */
export function calleeOf({ project, module, file }: Cursor, block: Block): Module | undefined {
  const source = literalText(attributeOf(block, "source")?.value);
  const call = {
    file,
    block,
    name: block.labels[0]?.text ?? "",
    folder: localFolder(module.folder, source),
  };
  const folder = new ModuleInstance(project, module).folderOf(call);
  return folder === undefined ? undefined : project.moduleIn(folder, module.dialect);
}

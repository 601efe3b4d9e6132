/** What the body at the cursor takes. */
import { ModuleInstance } from "../../evaluation/module-instance";
import { TOP_LEVEL_BLOCKS } from "../../knowledge/language/blocks";
import { dynamicBlock, PROVISIONERS } from "../../knowledge/language/meta-arguments";
import type { Slot, Slots } from "../../knowledge/language/slot";
import { fieldOf, type Fields, isComputedOnly } from "../../knowledge/schema";
import { localFolder, type Module, type Resource } from "../../modules/module";
import { attributeOf, generatedType, isDynamic, literalText } from "../../syntax/query";
import type { Block } from "../../syntax/tree";
import { type Cursor, isInValueFile } from "./cursor";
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
  let slots: BodySlots = { own: TOP_LEVEL_BLOCKS, given: {} };
  let generated: BodySlots | undefined;
  for (const block of cursor.blocks) {
    const inner =
      block.type.text === "content" && generated ? generated : slotsWithin(cursor, slots, block);
    generated = isDynamic(block) ? inner : undefined;
    slots = generated ? { own: dynamicBlock(generated.given).fields ?? {}, given: {} } : inner;
  }
  return slots;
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
    case "module": {
      const callee = calleeOf(cursor, block);
      return { own: ours, given: callee ? slotsOfVariables(callee) : {} };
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

export function resourceOf({ file }: Cursor, block: Block): Resource {
  const [type = "", name = ""] = block.labels.map(({ text }) => text);
  const isData = block.type.text === "data";
  return { file, block, isData, type, name, address: `${isData ? "data." : ""}${type}.${name}` };
}

export function settableFields({ project, module }: Cursor, resource: Resource): Slots {
  const schema = project.schemaOf(module, resource);
  if (schema === undefined) {
    // Terraform's built-in provider has no pack.
    const names = project.knowledge.resource(resource.type)?.untypedArguments ?? [];
    return Object.fromEntries(names.map((name) => [name, {}]));
  }
  // Between and after the mined releases a schema states no values, lest a rule refuse a new one.
  const kind = resource.isData ? "data" : "resource";
  const mined = schema.isExact
    ? undefined
    : project.knowledge.schema(kind, resource.type, schema.release);
  const { id, ...fields } = mined ? withValuesOf(mined.fields, schema.fields) : schema.fields;
  // Every resource of the older SDK has an optional id, which nobody may set.
  return id && (resource.isData || !id.computed) && !isComputedOnly(id)
    ? { id, ...fields }
    : fields;
}

function withValuesOf(mined: Fields | undefined, fields: Fields): Fields {
  const entries = Object.entries(fields).map(([name, field]): [string, Slot] => {
    const twin = fieldOf(mined, name);
    return [
      name,
      {
        ...field,
        allowed: field.allowed ?? twin?.allowed,
        // A few schemas nest too deep to be copied whole.
        get fields() {
          return field.fields && withValuesOf(twin?.fields, field.fields);
        },
      },
    ];
  });
  return Object.fromEntries(entries);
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

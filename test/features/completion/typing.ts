import { dirname } from "pathe";
import { completionAt } from "../../../server/src/features/completion";
import { fieldOf, type Fields } from "../../../server/src/knowledge/schema";
import { namesUsedIn } from "../../../server/src/modules/names-used";
import { unitsOf } from "../../../server/src/modules/units";
import { contentOf, generatedType, isDynamic } from "../../../server/src/syntax/query";
import type { Block } from "../../../server/src/syntax/tree";
import type { Workspace } from "../../../server/src/workspace/workspace";

/** A name in a finished file, which should be on offer when the typist gets there. */
export interface Expected {
  readonly offset: number;
  readonly label: string;
}

/** The types, provider fields and references to other blocks that a file holds. */
export function namesIn({ project }: Workspace, path: string): Expected[] {
  const module = project.module(dirname(path));
  const file = module.files.find((each) => each.path === path)!;
  const resources = [...module.resources.values()].filter((each) => each.file === file);
  const fromSchemas = resources.flatMap((resource) => {
    const fields = project.schemaOf(module, resource)?.fields;
    const [type] = resource.block.labels;
    const typeName = { offset: file.text.indexOf("_", type.start) + 1, label: resource.type };
    return fields ? [typeName, ...fieldsIn(resource.block, fields)] : [];
  });
  const declaredBefore = ({ address, owner }: { address: string; owner: Block }) => {
    const [kind, name] = address.split(".");
    const declaration = kind === "var" ? module.variables.get(name) : module.resources.get(address);
    return declaration && (declaration.file !== file || declaration.block.end <= owner.start);
  };
  const references = namesUsedIn(unitsOf(file, module.dialect), () => true)
    .filter(declaredBefore)
    .flatMap(({ span, address }) => {
      const label = address.slice(address.lastIndexOf(".") + 1);
      return [
        { offset: span.start, label: address },
        { offset: span.end - label.length, label },
      ];
    });
  return [...fromSchemas, ...references];
}

function fieldsIn(block: Block, fields: Fields): Expected[] {
  return block.items.flatMap((item): Expected[] => {
    const label = item.kind === "block" ? generatedType(item) : item.name.text;
    const field = fieldOf(fields, label);
    if (field === undefined) return [];
    if (item.kind === "attribute") return [{ offset: item.start, label }];
    const content = contentOf(item);
    const offset = isDynamic(item) ? item.labels[0].start : item.start;
    return [{ offset, label }, ...(content && field.fields ? fieldsIn(content, field.fields) : [])];
  });
}

/** What is offered when the file holds only this text, with the cursor at `offset`. */
export function offeredIn(
  workspace: Workspace,
  path: string,
  text: string,
  offset = text.length,
): string[] {
  workspace.setBuffer(path, text);
  return completionAt(workspace, path, offset)?.suggestions.map(({ label }) => label) ?? [];
}

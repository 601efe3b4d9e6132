/** The two ways in which provider code reads a configuration: `d.Get("name")`, and a decoded model. */
import type { GoFile } from "../go/source";
import { childrenOf, type Node, part, parts } from "../go/syntax";
import { declarationOf, functionAround, holderOf, writesBefore } from "./variables";

export const GETTERS = /^(Get|GetOk|GetOkExists)$/;

/** The SDK's `d`, or azurerm's `metadata` that wraps it. */
export function isResourceData(node: Node | undefined): boolean {
  if (node?.type === "selector_expression") return part(node, "field")?.text === "ResourceData";
  const declaration = node?.type === "identifier" ? declarationOf(node) : undefined;
  if (node === undefined || declaration === undefined) return false;
  if (/Resource(Meta)?Data$/.test(part(holderOf(declaration), "type")?.text ?? "")) return true;
  return writesBefore(node, declaration).some(({ value }) => value.text.endsWith(".ResourceData"));
}

/** Whether `metadata.Decode(&model)` fills the variable. */
export function isModel(declaration: Node): boolean {
  return functionAround(declaration)?.text.includes(`.Decode(&${declaration.text})`) ?? false;
}

/** The argument that a model's field is tagged with. */
export function argumentOfField(model: Node, field: string, file: GoFile): string | undefined {
  const holder = holderOf(model);
  const [literal] = childrenOf(part(holder, "right") ?? part(holder, "value"));
  const type = part(holder, "type") ?? part(literal, "type");
  const fields = type && file.resolve(type.text)?.node.descendantsOfType("field_declaration");
  const declared = fields?.find((each) => parts(each, "name").some(({ text }) => text === field));
  return /tfschema:"(\w+)/.exec(part(declared, "tag")?.text ?? "")?.[1];
}

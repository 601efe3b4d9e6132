import { closestTo } from "../common/near-miss";
import { CALL_META_NAMES, isWhollyRead } from "../modules/interface";
import type { Module, ModuleCall } from "../modules/module";
import { attributeOf, attributesOf, literalText, nameOf } from "../syntax/query";
import { isIdentifier } from "../syntax/scanner";
import type { Attribute } from "../syntax/tree";
import type { RuleContext } from "./context";

export interface Callee {
  readonly call: ModuleCall;
  readonly callee: Module;
}

/** An argument of a call for which the called module has no variable. */
export interface StrayInput {
  readonly attribute: Attribute;
  readonly meant: string | undefined;
}

/** Those of the calls in focus, by the call's address. */
export function calleesIn(context: RuleContext): [string, Callee][] {
  return context.calls.flatMap((call): [string, Callee][] => {
    const called = calleeOf(context, call);
    return called ? [[`module.${call.name}`, called]] : [];
  });
}

/** Only a local or installed module of which we see every declaration. */
export function calleeOf(
  { module, project, standalone }: RuleContext,
  call: ModuleCall,
): Callee | undefined {
  if (!isWhollyRead(project.files, module) || !module.isCertain(`module.${call.name}`))
    return undefined;
  // A source that is made of variables may name another module in another run.
  const isFixed = literalText(attributeOf(call.block, "source")?.value) !== undefined;
  const folder = isFixed ? standalone.folderOf(call) : undefined;
  const callee = folder === undefined ? undefined : project.moduleIn(folder, module.dialect);
  return callee && isWhollyRead(project.files, callee) ? { call, callee } : undefined;
}

export function strayInputs({ call, callee }: Callee): StrayInput[] {
  const strays = attributesOf(call.block).filter(
    ({ name }) =>
      !callee.variables.has(name.text) && !CALL_META_NAMES.has(name.text) && name.text !== "_",
  );
  return strays.map((attribute) => {
    const written = new Set(call.block.items.map(nameOf));
    const unset = [...callee.variables.keys()].filter(
      (name) => !written.has(name) && isIdentifier(name),
    );
    return { attribute, meant: closestTo(attribute.name.text, unset) };
  });
}

import { memoised } from "../common/memo";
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

/** The local and installed modules of which we see every declaration, by the address of their call. */
export const calleesIn = memoised(findCallees);

function findCallees({ module, project, standalone }: RuleContext): ReadonlyMap<string, Callee> {
  const callees = new Map<string, Callee>();
  if (module.calls.size === 0 || !isWhollyRead(project.files, module)) return callees;
  for (const call of module.calls.values()) {
    const address = `module.${call.name}`;
    // A source that is made of variables may name another module in another run.
    const isFixed = literalText(attributeOf(call.block, "source")?.value) !== undefined;
    const folder = isFixed && module.isCertain(address) ? standalone.folderOf(call) : undefined;
    const callee = folder === undefined ? undefined : project.moduleIn(folder, module.dialect);
    if (callee && isWhollyRead(project.files, callee)) callees.set(address, { call, callee });
  }
  return callees;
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

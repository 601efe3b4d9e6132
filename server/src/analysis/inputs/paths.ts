/** The inputs, or parts of them, that an expression reads. */
import type { ModuleInstance } from "../../evaluation/module-instance";
import { WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import type { Module } from "../../modules/module";
import { throughAllLocals } from "../../modules/references";
import {
  asCall,
  attributeOf,
  keyOfStep,
  leadingNames,
  literalText,
  rootName,
} from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import { forEachWithin } from "../../syntax/walk";
import type { Value } from "../../values/value";

/** A variable's name, then the attributes that lead to a part of it. */
export type InputPath = readonly [string, ...string[]];

/** The inputs that the expressions read, directly or through locals. */
export function inputsBehind(module: Module, expressions: readonly Expression[]): InputPath[] {
  return [...new Map(namedPathsBehind(module, expressions)).values()];
}

const namedPathsBehind = throughAllLocals((root) => {
  const paths = new Map<string, InputPath>();
  forEachWithin(root, (expression) => {
    const path = directPath(expression);
    if (path) paths.set(path.join("."), path);
  });
  return [...paths];
});

export function valueAt(
  instance: ModuleInstance,
  [name, ...members]: InputPath,
): Value | undefined {
  let value: Value | undefined = instance.input(name);
  for (const member of members) {
    if (value?.kind === "unknown") value = value.member?.(member);
    else value = value && "entries" in value ? value.entries.get(member) : undefined;
  }
  return value;
}

export function isBoolean(instance: ModuleInstance, path: InputPath): boolean {
  if (valueAt(instance, path)?.kind === "bool") return true;
  const variable = instance.module.variables.get(path[0]);
  const type = variable && attributeOf(variable.block, "type")?.value;
  return path.length === 1 && type?.kind === "variable" && type.name === "bool";
}

/** Reads `var.a.b`, `var.a["b"]` and `lookup(var.a, "b")`. */
export function directPath(expression: Expression): InputPath | undefined {
  if (expression.kind !== "traversal") {
    const lookup = asCall(expression, "lookup");
    const parent = lookup?.args[0] && directPath(lookup.args[0]);
    const member = literalText(lookup?.args[1]);
    return parent && member !== undefined ? [...parent, member] : undefined;
  }
  const root = rootName(expression);
  if (root === "terraform" && leadingNames(expression).join(".") === WORKSPACE_INPUT)
    return [WORKSPACE_INPUT];
  if (root !== "var") return undefined;
  const members = expression.steps.map(keyOfStep);
  if (!members.every((member) => member !== undefined)) return undefined;
  const [name, ...rest] = members;
  return name === undefined ? undefined : [name, ...rest];
}

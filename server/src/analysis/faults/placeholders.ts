/** A library's null and empty defaults, which stand for what a caller has yet to give. */
import type { ModuleInstance } from "../../evaluation/module-instance";
import { query } from "../../query/query";
import { elementsOf, isCollection, unknownValue, type Value } from "../../values/value";
import { awaitsCaller } from "../environments/libraries";
import { type Choice, instanceWith } from "../inputs/choices";

export function isPlaceholder(value: Value): boolean {
  if (value.kind === "string") return value.text === "";
  if (value.kind === "null") return true;
  return isCollection(value) && elementsOf(value).length === 0;
}

/** Also an object whose optional attributes have such defaults. */
function holdsPlaceholder(value: Value): boolean {
  return isPlaceholder(value) || elementsOf(value).some(holdsPlaceholder);
}

/** An unknown in place of each. */
export const placeholdersOf = query((root: ModuleInstance): Choice[] =>
  [...root.module.variables.keys()].flatMap((name): Choice[] => {
    const variable = root.variable(name);
    const isOpen = variable?.provenance.kind === "default" && holdsPlaceholder(variable.value);
    return isOpen ? [{ path: [name], value: unknownValue("input") }] : [];
  }),
);

/** Then it is run with inputs that we do not see, which may replace the placeholders too. */
const lacksInputs = query((root: ModuleInstance): boolean =>
  [...root.module.variables.keys()].some(
    (name) => root.variable(name)?.provenance.kind === "nobody",
  ),
);

/** The same instance where it is really run. Undefined where its existence rests on a placeholder. */
export function withoutPlaceholders(instance: ModuleInstance): ModuleInstance | undefined {
  if (!awaitsCaller(instance) && !lacksInputs(instance.root)) return instance;
  const { caller } = instance;
  return caller
    ? withoutPlaceholders(caller.parent)?.childAt(caller.name, caller.key)
    : instanceWith(instance, placeholdersOf(instance));
}

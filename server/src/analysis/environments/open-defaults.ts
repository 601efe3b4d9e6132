/** Whether a false condition rests on defaults of the root that a caller or a pipeline may replace. */
import { anyInstance } from "../../evaluation/block-instance";
import { ModuleInstance } from "../../evaluation/module-instance";
import { UNKNOWN_WORKSPACE, WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import { namesBehind } from "../../modules/references";
import { asInteger } from "../../values/convert";
import { elementsOf, isCollection, unknownValue, type Value } from "../../values/value";
import { type Failure, failureOf } from "../conditions";
import { awaitsCaller, hasValues, lacksInputs } from "./libraries";
import { unfilledIn } from "./tokens";

const PLACEHOLDER = /^$|^<.*>$|change|replace|override|placeholder|required|unset|todo|xxx/i;
/** Such a variable is mostly set in TF_VAR_, or in a file that git ignores. */
const KEPT_OUT_OF_FILES = /password|passphrase|secret|token|credential|key$/i;

/**
 * - `sure`: it fails as the root is run.
 * - `by default`: it fails unless some default is replaced.
 * - `meant`: the condition is there to have a default or a token replaced, or a workspace chosen.
 */
export type Certainty = "sure" | "by default" | "meant";

type IsOpen = (name: string, value: Value) => boolean;

export function certaintyOf(failure: Failure): Certainty {
  const { condition, instance } = failure;
  const holdsWithout = (isOpen: IsOpen): boolean => {
    const opened = counterpartOf(instance, rootWithout(failure, isOpen));
    return opened !== undefined && failureOf(opened, condition) !== undefined;
  };
  if (holdsWithout(() => true)) return "sure";
  if (unfilledIn(instance.root).length > 0 && !holdsWithout(() => false)) return "meant";
  // An author who wants a default replaced says so, and lets no function crash on it.
  const isMeant = !failure.raises;
  if (awaitsValues(instance.root)) {
    const code = condition.holder.file.textOf(condition.test);
    const isForbidden = (value: Value): boolean =>
      value.kind === "string" && code.includes(`!= "${value.text}"`);
    return !isMeant || holdsWithout((_, value) => isNeutral(value) || isForbidden(value))
      ? "by default"
      : "meant";
  }
  if (holdsWithout((_, value) => isBlank(value))) return "sure";
  return !isMeant || holdsWithout((name, value) => isBlank(value) && isKeptOutOfFiles(name, value))
    ? "by default"
    : "meant";
}

export function isKeptOutOfFiles(name: string, value: Value): boolean {
  return value.sensitive === true || KEPT_OUT_OF_FILES.test(name);
}

/** A library, or a root that gets its values from somewhere out of sight. A test gives all that counts. */
function awaitsValues(root: ModuleInstance): boolean {
  if (root.chosenInputs || hasValues(root)) return false;
  return awaitsCaller(root) || lacksInputs(root);
}

/** Also an object whose optional attributes are all left out. */
function isBlank(value: Value): boolean {
  const attributes = value.kind === "object" ? elementsOf(value) : [];
  if (attributes.length > 0) return attributes.every(({ kind }) => kind === "null");
  return value.kind === "null" || (value.kind === "string" && PLACEHOLDER.test(value.text));
}

/** Says that the caller has chosen nothing yet. */
function isNeutral(value: Value): boolean {
  if (isCollection(value))
    return elementsOf(value).length === 0 || elementsOf(value).some(isNeutral);
  if (value.kind === "bool") return !value.truth;
  return isBlank(value) || (asInteger(value) ?? 1) <= 0;
}

function rootWithout({ instance, condition }: Failure, isOpen: IsOpen): ModuleInstance {
  const { root } = instance;
  const { scenario } = root;
  // A workspace is found by the code that names it, and a condition may name one only to forbid it.
  const isAnyWorkspace =
    scenario.inputs.workspace === undefined ||
    [...namesBehind(instance.module, [condition.test])].includes(WORKSPACE_INPUT);
  const inputs = (name: string): Value | undefined => {
    if (name === WORKSPACE_INPUT) return isAnyWorkspace ? UNKNOWN_WORKSPACE : undefined;
    if (unfilledIn(root).includes(name)) return unknownValue("input");
    const variable = root.variable(name);
    const isLeftOpen = variable?.provenance.kind === "default" && isOpen(name, variable.value);
    return isLeftOpen ? unknownValue("input") : root.chosenInputs?.(name);
  };
  return new ModuleInstance(root.source, root.module, { scenario, inputs });
}

/** Where the instances of a call are no longer known, one stands for all. */
function counterpartOf(
  { caller }: ModuleInstance,
  root: ModuleInstance,
): ModuleInstance | undefined {
  if (caller === undefined) return root;
  const { call, name, key } = caller;
  const parent = counterpartOf(caller.parent, root);
  return parent?.childAt(name, key) ?? parent?.child(call, anyInstance(call.block, parent.scope));
}

/** Values in variable files that somebody replaces before Terraform reads them. */
import type { ModuleInstance } from "../../evaluation/module-instance";
import { query } from "../../query/query";
import { elementsOf, type Value } from "../../values/value";

/** A pipeline's `__NAME__`, `#{name}#`, `$(name)`, `{{ name }}` and `${NAME}`, and the reader's `<NAME>` and `<your name>`. */
export const PIPELINE_TOKEN =
  /__\w+__|#\{.+\}#?|\$\(\w[\w.]*\)|\{\{.+\}\}|\$\{[A-Z][A-Z\d_]*\}|<[A-Z][A-Z\d_ -]+>|(^|")<\w[\w .-]*>("|$)/;

function holdsToken(value: Value): boolean {
  return value.kind === "string"
    ? PIPELINE_TOKEN.test(value.text)
    : elementsOf(value).some(holdsToken);
}

/** The variables of a root to which a file gives one. */
export const unfilledIn = query((root: ModuleInstance): string[] =>
  root.module.variables.keys().filter((name) => {
    const variable = root.variable(name);
    return variable?.provenance.kind === "file" && holdsToken(variable.value);
  }),
);

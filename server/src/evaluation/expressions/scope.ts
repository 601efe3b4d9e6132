import type { Dialect } from "../../syntax/tree";
import type { Value } from "../../values/value";

/** What an expression can see. */
export interface Scope {
  readonly dialect: Dialect;
  /** The value of the first name in a reference: `var`, `each`, `aws_instance`, a loop variable. */
  resolve(name: string): Value;
  /** The text of a file, by the path that a function was given. */
  readFile?(path: string): string | undefined;
}

/** A scope in which some further names hide those of the outer one. */
export function withNames(scope: Scope, names: Readonly<Record<string, Value>>): Scope {
  return {
    dialect: scope.dialect,
    resolve: (name) =>
      (Object.hasOwn(names, name) ? names[name] : undefined) ?? scope.resolve(name),
    readFile: (path) => scope.readFile?.(path),
  };
}

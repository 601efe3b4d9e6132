/** The conditions that decide whether a statement runs. */
import { childrenOf, type Node, part } from "../go/syntax";
import { contains } from "./variables";

/** Those that do not also decide whether `use` runs, innermost first. */
export function guardsOf(statement: Node, use: Node): Node[] {
  return scopesOf(statement, use).flatMap((scope) => {
    if (scope.type === "if_statement") return part(scope, "condition") ?? [];
    if (!scope.type.endsWith("switch_statement")) return [];
    return [scope, ...childrenOf(scope)].flatMap((each) => part(each, "value") ?? []);
  });
}

/** A value that must be empty for the statement to run, as `name` in `if name == "" { ... }`. */
export function emptyValueFor(statement: Node, use: Node): Node | undefined {
  const tests = scopesOf(statement, use).flatMap((scope) => {
    const condition = scope.type === "if_statement" ? part(scope, "condition") : undefined;
    if (condition === undefined) return [];
    const holds = contains(part(scope, "consequence"), statement);
    return emptyWhen(condition, holds) ?? [];
  });
  return tests.at(-1);
}

function emptyWhen(condition: Node, holds: boolean): Node | undefined {
  const operator = part(condition, "operator")?.text;
  if (condition.type === "identifier") return holds ? undefined : condition;
  if (operator === "!") return holds ? part(condition, "operand") : undefined;
  const isEmptinessTest = part(condition, "right")?.text === '""';
  return isEmptinessTest && operator === (holds ? "==" : "!=")
    ? part(condition, "left")
    : undefined;
}

function scopesOf(statement: Node, use: Node): Node[] {
  const scopes: Node[] = [];
  for (let scope = statement.parent; scope && !contains(scope, use); scope = scope.parent) {
    if (!contains(part(scope, "initializer"), statement)) scopes.push(scope);
  }
  return scopes;
}

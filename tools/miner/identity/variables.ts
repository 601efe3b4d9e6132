/** Which assignments can reach one use of a local variable. */
import { childrenOf, type Node, part, parts } from "../go/syntax";

export interface Write {
  readonly value: Node;
  /** The fields after the variable on the left: `["Name"]` for `input.Name = ...`. */
  readonly path: readonly string[];
  readonly statement: Node;
}

const ASSIGNMENTS = ["short_var_declaration", "assignment_statement", "range_clause"];
const FUNCTIONS = ["function_declaration", "method_declaration", "func_literal"];

/** The identifier that declares it; undefined for a name of the package or an import. */
export function declarationOf(use: Node): Node | undefined {
  for (let scope = use.parent; scope; scope = scope.parent) {
    const found = declaredBy(scope).find(
      (name) => name.text === use.text && (name.equals(use) || isVisibleAt(name, use)),
    );
    if (found) return found;
  }
  return undefined;
}

/** The `var`, `:=` or parameter that holds a declaring identifier. */
export function holderOf(declaration: Node): Node {
  const parent = declaration.parent ?? declaration;
  return parent.type === "expression_list" ? (parent.parent ?? parent) : parent;
}

export function functionAround(node: Node): Node | undefined {
  let scope = node.parent;
  while (scope && !FUNCTIONS.includes(scope.type)) scope = scope.parent;
  return scope ?? undefined;
}

export function contains(outer: Node | null | undefined, inner: Node): boolean {
  return !!outer && outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}

/** In order, from the last one that is sure to have replaced the whole value. */
export function writesBefore(use: Node, declaration: Node): Write[] {
  const writes = (functionAround(declaration)?.descendantsOfType("identifier") ?? [])
    .filter((name) => name.startIndex < use.startIndex && name.text === use.text)
    .flatMap((name) => {
      const write = writeThrough(name);
      const reaches = write && !contains(write.value, use);
      return reaches && declarationOf(name)?.equals(declaration) ? [write] : [];
    });
  const last = writes.findLastIndex((write) => replacesFor(write, use));
  return writes.slice(Math.max(last, 0));
}

function replacesFor({ path, statement }: Write, use: Node): boolean {
  const isWhole = path.length === 0 && ASSIGNMENTS.includes(statement.type);
  const isPlain = (part(statement, "operator")?.text ?? "=") === "=";
  const isIndexed = part(statement, "left")?.text.includes("[");
  return isWhole && isPlain && !isIndexed && contains(statement.parent, use);
}

function writeThrough(name: Node): Write | undefined {
  const path: string[] = [];
  let target = name;
  while (target.parent && part(target.parent, "operand")?.equals(target)) {
    target = target.parent;
    if (target.type === "selector_expression") path.push(part(target, "field")?.text ?? "");
  }

  const statement = holderOf(target);
  // A call made for its effect, such as `buffer.WriteString(name)`, may keep its arguments.
  if (statement.type === "call_expression" && statement.parent?.type === "expression_statement") {
    const value = part(statement, "arguments");
    return value && path.length > 0 ? { value, path: [], statement } : undefined;
  }

  const position = targetsOf(statement).findIndex((each) => each.equals(target));
  const right = part(statement, "right") ?? part(statement, "value");
  const values = right?.type === "expression_list" ? childrenOf(right) : [right];
  const value = values[position] ?? values[0];
  return position >= 0 && value ? { value, path, statement } : undefined;
}

function targetsOf(statement: Node): Node[] {
  if (/^(var|const)_spec$/.test(statement.type)) return parts(statement, "name");
  if (statement.type === "type_switch_statement") return childrenOf(part(statement, "alias"));
  return ASSIGNMENTS.includes(statement.type) ? childrenOf(part(statement, "left")) : [];
}

function declaredBy(scope: Node): Node[] {
  if (FUNCTIONS.includes(scope.type)) {
    return ["receiver", "parameters", "result"]
      .flatMap((field) => childrenOf(part(scope, field)))
      .flatMap((parameter) => parts(parameter, "name"));
  }
  if (scope.type === "type_switch_statement") return targetsOf(scope);
  const isScope = /^(statement_list|(if|for|expression_switch)_statement)$/.test(scope.type);
  return isScope ? childrenOf(scope).flatMap(namesDeclaredIn) : [];
}

function namesDeclaredIn(statement: Node): Node[] {
  if (/^(var_declaration|const_declaration|var_spec_list|for_clause)$/.test(statement.type)) {
    return childrenOf(statement).flatMap(namesDeclaredIn);
  }
  const declares = /^(short_var_declaration|range_clause|var_spec|const_spec)$/;
  return declares.test(statement.type) ? targetsOf(statement) : [];
}

/** In `name := f(name)`, the second is an outer variable. */
function isVisibleAt(declaration: Node, use: Node): boolean {
  const holder = holderOf(declaration);
  const value = part(holder, "right") ?? part(holder, "value");
  return declaration.endIndex <= use.startIndex && !contains(value, use);
}

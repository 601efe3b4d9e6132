/** Which fields of a set block its hash function does not read. */
import { type Fields, isSettable } from "../../../server/src/knowledge/schema";
import type { Evaluator } from "../go/evaluator";
import { childrenOf, type Node, part, parts } from "../go/syntax";
import { Closure, GoMap, Struct, Unknown, type Value } from "../go/values";
import { declarationOf } from "../identity/variables";

const MAX_HELPER_DEPTH = 4;

export function hashOmissions(
  hash: Value,
  fields: Fields,
  evaluator: Evaluator,
): string[] | undefined {
  const read = hash instanceof Closure ? keysRead(hash, 0, evaluator) : keysOfHashedResource(hash);
  if (read === undefined) return undefined;
  const omitted = Object.entries(fields)
    .filter(([name, field]) => isSettable(field) && !read.includes(name))
    .map(([name]) => name);
  return omitted.length > 0 ? omitted.sort() : undefined;
}

function keysOfHashedResource(hash: Value): Value[] | undefined {
  const isByResource = hash instanceof Unknown && hash.name === "schema.HashResource";
  const resource = isByResource ? hash.args?.[0] : undefined;
  const schema = resource instanceof Struct ? resource.get("Schema") : undefined;
  return schema instanceof GoMap && !schema.isOpen ? [...schema.entries.keys()] : undefined;
}

/** Undefined as soon as the element, which is the parameter at `position`, goes anywhere that cannot be followed. */
function keysRead(
  fn: Closure,
  position: number,
  evaluator: Evaluator,
  depth = 0,
): Value[] | undefined {
  const body = part(fn.node, "body");
  const parameters = childrenOf(part(fn.node, "parameters")).flatMap((each) => parts(each, "name"));
  const parameter = parameters[position];
  if (!body || !parameter || depth > MAX_HELPER_DEPTH) return undefined;

  const identifiers = body.descendantsOfType("identifier");
  const aliases = new Set([parameter]);
  const keys: Value[] = [];
  for (const alias of aliases) {
    const uses = identifiers.filter(
      (each) => each.text === alias.text && declarationOf(each) === alias,
    );
    for (const identifier of uses.filter((each) => !holdsField(each))) {
      const use = useOf(identifier);
      if (use.kind === "escape") return undefined;
      if (use.kind === "alias") aliases.add(use.variable);
      if (use.kind === "key") keys.push(keyOf(use.index, fn, evaluator));
      if (use.kind === "argument") {
        const helper = evaluator.evaluate(use.callee, fn.scope);
        const inner =
          helper instanceof Closure && keysRead(helper, use.position, evaluator, depth + 1);
        if (!inner) return undefined;
        keys.push(...inner);
      }
    }
  }
  return keys.every((key) => typeof key === "string") ? keys : undefined;
}

/** A local variable is not followed, though it may have a constant's name. */
function keyOf(index: Node | undefined, fn: Closure, evaluator: Evaluator): Value {
  const isLocal = index?.type === "identifier" && declarationOf(index) !== undefined;
  return isLocal ? null : evaluator.evaluate(index, fn.scope);
}

/** Within `if v, ok = m["key"]; ok {...}`, v is one field and no longer the element. */
function holdsField(use: Node): boolean {
  for (let block = use.parent; block; block = block.parent) {
    const initializer =
      block.type === "block" ? part(block.parent ?? undefined, "initializer") : undefined;
    const [target] = childrenOf(part(initializer, "left"));
    const [value] = childrenOf(part(initializer, "right"));
    if (target?.text === use.text && value?.type === "index_expression") return true;
  }
  return false;
}

type Use =
  | { readonly kind: "escape" | "harmless" }
  | { readonly kind: "alias"; readonly variable: Node }
  | { readonly kind: "key"; readonly index: Node | undefined }
  | { readonly kind: "argument"; readonly callee: Node | undefined; readonly position: number };

function useOf(node: Node): Use {
  const parent = node.parent ?? undefined;
  const grandparent = parent?.parent ?? undefined;
  switch (parent?.type) {
    case "type_assertion_expression":
    case "parenthesized_expression":
      return useOf(parent);
    case "index_expression":
      return { kind: "key", index: part(parent, "index") };
    case "binary_expression":
      return { kind: part(parent, "right")?.type === "nil" ? "harmless" : "escape" };
    case "argument_list": {
      const position = childrenOf(parent).findIndex(({ id }) => id === node.id);
      return { kind: "argument", callee: part(grandparent, "function"), position };
    }
    case "expression_list": {
      if (isAssigned(node)) return { kind: "harmless" };
      const [target] = childrenOf(part(grandparent, "left"));
      const isCopied = target?.type === "identifier" && childrenOf(parent).length === 1;
      const variable = isCopied ? declarationOf(target) : undefined;
      return variable ? { kind: "alias", variable } : { kind: "escape" };
    }
    default:
      return { kind: "escape" };
  }
}

function isAssigned({ parent }: Node): boolean {
  return parent !== null && part(parent.parent ?? undefined, "left")?.id === parent.id;
}

/** Which fields of a set block its hash function does not read. */
import { type Fields, isSettable } from "../../../server/src/knowledge/schema";
import type { Evaluator } from "../go/evaluator";
import { childrenOf, type Node, parameterNames, part } from "../go/syntax";
import { Closure, GoMap, Struct, Unknown, type Value } from "../go/values";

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
  const parameter = parameterNames(part(fn.node, "parameters"))[position];
  if (!body || !parameter || depth > MAX_HELPER_DEPTH) return undefined;

  const identifiers = body.descendantsOfType("identifier");
  const aliases = new Set([parameter]);
  const keys: Value[] = [];
  for (const alias of aliases) {
    for (const identifier of identifiers.filter(({ text }) => text === alias)) {
      const use = useOf(identifier);
      if (use.kind === "escape") return undefined;
      if (use.kind === "alias") aliases.add(use.name);
      if (use.kind === "key") keys.push(keyOf(use.index, identifiers, fn, evaluator));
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
function keyOf(
  index: Node | undefined,
  identifiers: Node[],
  fn: Closure,
  evaluator: Evaluator,
): Value {
  const isLocal = identifiers.some((each) => each.text === index?.text && isAssigned(each));
  return isLocal ? null : evaluator.evaluate(index, fn.scope);
}

type Use =
  | { readonly kind: "escape" | "harmless" }
  | { readonly kind: "alias"; readonly name: string }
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
      return isCopied ? { kind: "alias", name: target.text } : { kind: "escape" };
    }
    default:
      return { kind: "escape" };
  }
}

function isAssigned({ parent }: Node): boolean {
  return parent !== null && part(parent.parent ?? undefined, "left")?.id === parent.id;
}

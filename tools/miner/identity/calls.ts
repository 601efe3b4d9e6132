import type { Declaration, GoFile } from "../go/source";
import { childrenOf, type Node, part } from "../go/syntax";
import { declarationOf } from "./variables";

export interface Call {
  readonly node: Node;
  /** Without its package or receiver. */
  readonly name: string;
  /** The package or the value before the dot. */
  readonly receiver: Node | undefined;
  readonly arguments: readonly Node[];
}

export function readCall(node: Node): Call {
  const callee = part(node, "function");
  return {
    node,
    name: (part(callee, "field") ?? callee)?.text ?? "",
    receiver: callee?.type === "selector_expression" ? part(callee, "operand") : undefined,
    arguments: childrenOf(part(node, "arguments")),
  };
}

export function callsIn(node: Node | undefined): Call[] {
  return node?.descendantsOfType("call_expression").map(readCall) ?? [];
}

/** A plain function of the provider itself. Its dependencies are never read. */
export function calleeOf({ name, receiver }: Call, file: GoFile): Declaration | undefined {
  const isOwnPackage =
    receiver?.type === "identifier" &&
    file.importPath(receiver.text)?.includes("/terraform-provider-") &&
    declarationOf(receiver) === undefined;
  if (receiver && !isOwnPackage) return undefined;
  const found = file.resolve(receiver ? `${receiver.text}.${name}` : name);
  return found?.node.type === "function_declaration" ? found : undefined;
}

export function takesContext(call: Call): boolean {
  return call.arguments[0]?.text === "ctx";
}

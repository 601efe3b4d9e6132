import { asCall } from "../../syntax/query";
import type { Expression } from "../../syntax/tree";
import type { Cursor } from "./cursor";
import type { Suggestion } from "./suggestion";

const SIMPLE = ["string", "number", "bool", "any"];
const COMPOUND = {
  list: "($0)",
  set: "($0)",
  map: "($0)",
  object: "({\n\t$0\n})",
  tuple: "([$0])",
};

export function typeConstraintsAt({ path, after, versions, module }: Cursor): Suggestion[] {
  if (module.dialect === "legacy") return [];
  const [grandparent, parent] = [path.at(-3), path.at(-2)];
  if (isInDefault(path)) return [];
  const isAttribute = parent?.kind === "object" && grandparent?.kind === "call";
  const forms =
    isAttribute && versions.atLeast("1.3") ? { ...COMPOUND, optional: "($0)" } : COMPOUND;
  return [
    ...SIMPLE.map((label): Suggestion => ({ label, kind: "type", rank: "first" })),
    ...Object.entries(forms).map(([label, rest]): Suggestion => {
      const followUp = label === "object" ? undefined : "suggestions";
      return {
        label,
        kind: "type",
        ...(!after.startsWith("(") && { snippet: label + rest, followUp }),
      };
    }),
  ];
}

/** The second argument of `optional` is a value. */
function isInDefault(path: readonly Expression[]): boolean {
  return path.some((node) => {
    const fallback = asCall(node, "optional")?.args[1];
    return fallback !== undefined && path.includes(fallback);
  });
}

import { strayItemsIn } from "../../modules/interface";
import type { Rule } from "../rule";
import { labelReport, structureFaultsIn } from "./bodies";

export const invalidBlock: Rule = {
  id: "language/invalid-block",
  why: "Terraform's own blocks take a fixed set of labels, arguments and nested blocks. It loads no module in which one is unknown, missing or repeated.",

  *onDeclaration(unit, context) {
    for (const { report, isOfValue, feature } of structureFaultsIn(unit, context))
      if (!isOfValue && feature === undefined) yield report;
  },

  // Each local is a declaration of its own, and their block is none.
  *onModule({ module, isLegacy }) {
    for (const { file, item } of isLegacy ? [] : strayItemsIn(module))
      if (item.kind === "block" && item.type.text === "locals" && !item.broken)
        yield labelReport(file, item);
  },
};

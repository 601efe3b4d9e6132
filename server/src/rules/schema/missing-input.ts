import { calleeIn, strayInputs } from "../../analysis/callees";
import { nameSpanOf } from "../../analysis/fields";
import { listOf } from "../../common/wording";
import { isRequiredVariable } from "../../modules/interface";
import { nameOf } from "../../syntax/query";
import { addToBeFilledIn, placeholderFor } from "../placeholders";
import { CALLS, type Rule } from "../rule";

export const missingInput: Rule = {
  id: "schema/missing-input",
  why: "A variable with no default must be set by each module block that calls its module. Variable files reach only the root module.",
  within: CALLS,

  *onDeclaration(unit, context) {
    const called = calleeIn(unit, context);
    if (called === undefined) return;
    const address = `module.${called.call.name}`;
    const { file, block } = called.call;
    const written = new Set(block.items.map(nameOf));
    // A block named `_` holds inputs whose names Terraform has reserved.
    if (written.has("_")) return;
    const misspelt = strayInputs(called).map(({ meant }) => meant);
    const missing = [...called.callee.variables].filter(
      ([name, variable]) =>
        called.callee.isCertain(`var.${name}`) &&
        !written.has(name) &&
        isRequiredVariable(variable.block) &&
        !misspelt.includes(name),
    );
    if (missing.length === 0) return;

    const names = missing.map(([name]) => name);
    const lines = names.map((name) => `${name} = ${placeholderFor(context)}`);
    const isOne = names.length === 1;
    yield {
      file,
      span: nameSpanOf(block),
      severity: "error",
      message: `${address} lacks the required input${isOne ? "" : "s"} ${listOf(names)}, so validation fails. Set ${isOne ? "it" : "them"}.`,
      related: missing.map(([name, variable]) => ({
        file: variable.file,
        span: nameSpanOf(variable.block),
        message: `var.${name} has no default.`,
      })),
      fixes: () =>
        context.module.isOverridden(address)
          ? []
          : [addToBeFilledIn(context, called.call, names, lines)],
    };
  },
};

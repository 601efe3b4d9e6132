import { calleeIn, strayInputs } from "../../analysis/callees";
import { didYouMean } from "../../common/wording";
import type { Fix } from "../../edits/rewrite";
import { CALLS, type Rule } from "../rule";

export const undeclaredInput: Rule = {
  id: "undeclared/input",
  why: "Each argument of a module block, other than Terraform's own, sets a variable that the called module declares.",
  within: CALLS,

  *onDeclaration(unit, context) {
    const { module } = context;
    const called = calleeIn(unit, context);
    if (called === undefined) return;
    const address = `module.${called.call.name}`;
    for (const { attribute, meant } of strayInputs(called)) {
      // An override file may have brought the argument.
      const file = module
        .blocks("module")
        .find(({ block }) => block.items.includes(attribute))?.file;
      if (file === undefined) continue;
      const { name } = attribute;
      const changeTo = (variable: string): Fix => ({
        title: `Change to ${variable}`,
        safe: false,
        needsJudgement: true,
        changes: context.rewrite().replace(file, name, variable).finish(),
      });
      const remove = (): Fix => ({
        title: `Remove ${name.text}`,
        safe: false,
        needsJudgement: true,
        changes: context.rewrite().remove(file, attribute).finish(),
      });
      const advice = didYouMean(meant, "Remove it, or declare it there.");
      yield {
        file,
        span: name,
        severity: "error",
        message: `The module that ${address} calls has no variable ${name.text}, so validation fails. ${advice}`,
        fixes: () => [meant ? changeTo(meant) : undefined, remove()],
      };
    }
  },
};

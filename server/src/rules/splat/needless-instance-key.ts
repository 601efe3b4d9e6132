import { isCheckedStatically, readsIn } from "../../analysis/reads";
import { hasMember } from "../../analysis/shapes";
import { keyOfStep } from "../../syntax/query";
import { READERS, type Rule } from "../rule";
import { instanceFailure } from "./instances";

export const needlessInstanceKey: Rule = {
  id: "splat/needless-instance-key",
  why: "A block with neither count nor for_each is one object, not a list or a map of one, so it takes no key.",
  within: READERS,

  *onDeclaration(unit, context) {
    for (const read of readsIn(unit, context)) {
      const { file, root, steps, invalidStep } = read;
      const [step] = steps;
      const target = root.kind === "object" ? root.soleInstanceOf : undefined;
      if (step?.kind !== "index" || target === undefined) continue;
      if (invalidStep?.step !== step && !isCheckedStatically(read, step)) continue;
      const failure = instanceFailure(context, { ...read, step, subject: root }, target);
      if (failure === undefined) continue;

      const name = keyOfStep(step);
      const member = name !== undefined && hasMember(root, name) ? `.${name}` : "";
      const advice = member ? `Write ${member}` : "Remove the key";
      yield {
        file,
        span: step,
        severity: failure.severity,
        message: `${target.address} has no count or for_each and takes no key, so ${failure.outcome}. ${advice}.`,
        fixes: () => [
          {
            title: advice,
            // Where the error was swallowed, a value now takes the fallback's place.
            safe: !read.guards.some(({ kind }) => kind === "catch"),
            changes: context.rewrite().replace(file, step, member).finish(),
          },
        ],
      };
    }
  },
};

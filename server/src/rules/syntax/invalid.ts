import type { Rule } from "../rule";

/** One slip can make many problems, and only the first few of a file help. */
const MOST_FOR_ONE_FILE = 20;

export const invalidSyntax: Rule = {
  id: "syntax/invalid",
  why: "Terraform refuses the whole module until this parses. Faultline skips only the block that it is in.",

  *check({ module }) {
    // 0.11 also reads JSON from a .tfvars file.
    const values = module.sources.values.filter(
      ({ isJson, text }) => isJson || !text.trimStart().startsWith("{"),
    );
    for (const file of [...module.files, ...values]) {
      for (const problem of file.tree(module.dialect).problems.slice(0, MOST_FOR_ONE_FILE)) {
        yield { file, span: problem, severity: "error", message: problem.message };
      }
    }
  },
};

import { invalidSyntax } from "../rules/syntax/invalid";
import type { SourceFile } from "../syntax/source-file";
import type { Finding } from "./findings";
import type { Host } from "./host";

/** HashiCorp's verdict on a modern file that our own parser accepts. */
export async function referenceFinding(host: Host, file: SourceFile): Promise<Finding | undefined> {
  const problem =
    !file.isJson && file.isReadable("modern") ? await host.checkSyntax(file.text) : undefined;
  if (problem === undefined) return undefined;
  const { line, message } = problem;
  const start = file.lines.offsetAt({ line, character: 0 });
  const span = { start, end: start + file.lines.lineText(line).length };
  return {
    rule: invalidSyntax,
    dialect: "modern",
    file,
    span,
    severity: "error",
    ownSeverity: "error",
    message,
    fixes: () => [],
    proposedFixes: () => [],
  };
}

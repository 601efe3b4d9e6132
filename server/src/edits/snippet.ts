import { parseExpression } from "../syntax/parse";
import { SourceFile } from "../syntax/source-file";
import type { Expression } from "../syntax/tree";
import { bareText } from "./code";
import type { Splice } from "./splice";

/** An expression that stands in no file: a step on the way to the code that a fix writes. */
export class Snippet {
  private constructor(
    readonly file: SourceFile,
    readonly expression: Expression,
  ) {}

  static parse(code: string): Snippet | undefined {
    const { expression, problems } = parseExpression(code, "modern");
    return problems.length === 0 ? new Snippet(new SourceFile("", code), expression) : undefined;
  }

  get code(): string {
    return bareText(this.file, this.expression);
  }

  with(splices: readonly Splice[] | undefined): Snippet | undefined {
    return splices && Snippet.parse(bareText(this.file, this.expression, splices));
  }
}

import { parse } from "@cdktf/hcl2json";
import type { ReferenceProblem } from "../workspace/host";

const FILE_NAME = "main.tf";
const SYNTAX_ERROR = new RegExp(
  String.raw`parse config: \[${FILE_NAME}:(\d+),[\d,-]+: (.*?)(?: ${FILE_NAME}:\d+,.*)?\]$`,
  "s",
);

/**
 * The first syntax error that HashiCorp's parser finds. The library goes on to convert the file to
 * JSON, and its complaints about that step are none of Terraform's.
 */
export async function firstSyntaxError(text: string): Promise<ReferenceProblem | undefined> {
  try {
    await parse(FILE_NAME, text);
    return undefined;
  } catch (error) {
    const [, line, message] = SYNTAX_ERROR.exec(String(error)) ?? [];
    return message === undefined ? undefined : { line: Number(line) - 1, message };
  }
}

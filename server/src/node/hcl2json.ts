import { parse } from "@cdktf/hcl2json";
import { firstOffset } from "../syntax/lines";
import type { ReferenceProblem } from "../workspace/host";

const FILE_NAME = "main.tf";

/**
 * The library goes on to convert a valid file to JSON. Its complaints about that step are none of
 * Terraform's, and `1e9999999` keeps it busy for minutes. An error of our own on a line before the
 * text stops it short, and is of a kind that leaves the parse undisturbed.
 */
const STOPPER = '_ { _ = "\\q" }\n';

const ERROR_LIST = /parse config: \[(.*)\]$/s;
const RANGE = String.raw`${FILE_NAME}:(\d+),\d+-[\d,]*\d`;
const ERROR = new RegExp(String.raw`${RANGE}: (.*?)(?= ${RANGE}: |$)`, "gs");
const CROSS_REFERENCE = new RegExp(`at ${RANGE}`, "g");

/** The first syntax error that HashiCorp's parser finds. Rejects if the library itself fails. */
export async function firstSyntaxError(text: string): Promise<ReferenceProblem | undefined> {
  const failure = await parse(FILE_NAME, STOPPER + text.slice(firstOffset(text))).then(
    () => "it found no error",
    (error: unknown) => String(error),
  );
  const errors = ERROR_LIST.exec(failure)?.[1];
  if (errors === undefined) throw new Error(`HashiCorp's parser failed: ${failure}`);
  // The scanner's errors are listed before the parser's, wherever they are.
  const problems = [...errors.matchAll(ERROR)].map(toProblem).sort((a, b) => a.line - b.line);
  return problems.find(({ line }) => line >= 0);
}

function toProblem([, line = "", message = ""]: RegExpExecArray): ReferenceProblem {
  return {
    line: lineInText(line),
    message: message.replace(CROSS_REFERENCE, (_, at: string) => `on line ${lineInText(at) + 1}`),
  };
}

/** The library counts from 1, and counts the stopper's line. */
function lineInText(reported: string): number {
  return Number(reported) - 2;
}

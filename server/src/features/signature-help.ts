import { allSignatures, type Signature } from "../knowledge/language/functions";
import { readPrefix } from "../syntax/prefix";
import type { SourceFile } from "../syntax/source-file";
import type { Call, Dialect } from "../syntax/tree";
import { descendants } from "../syntax/walk";

export interface CallInProgress {
  readonly signature: Signature;
  /** The index of the parameter that the cursor's argument goes to. Past the last, there is none. */
  readonly parameter: number;
}

/** The innermost call of a built-in function whose parentheses hold the cursor. */
export function callAt(
  file: SourceFile,
  dialect: Dialect,
  offset: number,
): CallInProgress | undefined {
  const prefix = readPrefix(file, dialect, offset);
  const attribute = prefix?.attribute;
  // A type constraint only looks like a call.
  const isType =
    attribute?.name.text === "type" &&
    /^(variable|output)$/.test(prefix?.blocks.at(-1)?.type.text ?? "");
  if (attribute === undefined || isType) return undefined;

  const call = descendants(attribute.value)
    .filter((expression) => expression.kind === "call")
    .findLast((candidate) => isOpen(file.text, candidate));
  const name = call?.name.text.replace(/^core::/, "");
  const signature = allSignatures().find((candidate) => candidate.name === name);
  if (!call || !signature) return undefined;

  const position = Math.max(0, call.args.length - 1);
  const repeated = signature.parameters.findIndex((parameter) => parameter.startsWith("..."));
  return { signature, parameter: repeated < 0 ? position : Math.min(position, repeated) };
}

function isOpen(text: string, { args, name, end }: Call): boolean {
  return text[end - 1] !== ")" || end === (args.at(-1) ?? name).end;
}

import { type Availability, isAvailable, type ToolVersion } from "./availability";
import { FUNCTION_TABLE } from "./function-table";

export interface Signature {
  readonly name: string;
  /** Such as `join(separator, ...lists): string`. */
  readonly text: string;
  readonly parameters: readonly string[];
  readonly summary: string;
  readonly available: Availability | undefined;
}

let signatures: readonly Signature[] | undefined;

/** The built-in functions of every version. */
export function allSignatures(): readonly Signature[] {
  return (signatures ??= FUNCTION_TABLE.map(([text, summary, available]) => {
    const [name = "", parameters = ""] = text.split(/[()]/);
    return { name, text, parameters: parameters ? parameters.split(", ") : [], summary, available };
  }));
}

export function signaturesIn(version: ToolVersion): Signature[] {
  return allSignatures().filter(({ available }) => isAvailable(available, version));
}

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

let byName: ReadonlyMap<string, Signature> | undefined;

export function signatureOf(name: string): Signature | undefined {
  return (byName ??= new Map(allSignatures().map((each) => [each.name, each]))).get(name);
}

/** True for a function that we do not know. */
export function takesSoMany(name: string, count: number): boolean {
  const parameters = signatureOf(name)?.parameters;
  if (parameters === undefined || count === parameters.length) return true;
  const isRepeated = (parameter: string): boolean => parameter.startsWith("...");
  if (count > parameters.length) return parameters.some(isRepeated);
  return parameters.slice(count).every((each) => isRepeated(each) || each.endsWith("?"));
}

export function signaturesIn(version: ToolVersion): Signature[] {
  return allSignatures().filter(({ available }) => isAvailable(available, version));
}

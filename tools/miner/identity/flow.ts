/** What a Go value is made from. Naming too many arguments only loses findings; too few gives false ones. */
export interface Flow {
  /** Top-level arguments of the resource. */
  readonly arguments: readonly string[];
  /** Those of them in whose absence the provider or the server makes something up. */
  readonly needed: readonly string[];
  /** It also holds something random, something that the server chose, or something that was not followed. */
  readonly isOpaque: boolean;
}

/** The same for every instance of one provider configuration. */
export const CONSTANT: Flow = { arguments: [], needed: [], isOpaque: false };
export const OPAQUE: Flow = { ...CONSTANT, isOpaque: true };

export function fromArguments(names: readonly string[]): Flow {
  return { ...CONSTANT, arguments: names };
}

export function join(flows: readonly Flow[]): Flow {
  return {
    arguments: [...new Set(flows.flatMap((flow) => flow.arguments))],
    needed: [...new Set(flows.flatMap((flow) => flow.needed))],
    isOpaque: flows.some((flow) => flow.isOpaque),
  };
}

/** The same flow, where it holds only if its arguments are set. */
export function needing(flow: Flow): Flow {
  return { ...flow, needed: flow.arguments };
}

/**
 * The declarations at which a rule needs to look, as no edit has reached the others since the last check.
 * Blocks that have no address are always among them.
 */
export class Focus {
  private readonly types = new Set<string>();
  private readonly hasCall: boolean = false;

  /** With no addresses, it is the whole module. `compared` are those to be held against other resources. */
  constructor(
    private readonly addresses?: ReadonlySet<string>,
    compared: Iterable<string> = addresses ?? [],
  ) {
    for (const address of compared) {
      const [kind = ""] = address.split(".", 1);
      if (kind === "module") this.hasCall = true;
      else if (mayHoldResources(address)) this.types.add(kind);
    }
  }

  includes(address: string | undefined): boolean {
    return this.addresses === undefined || address === undefined || this.addresses.has(address);
  }

  /** For rules that compare resources with each other. A module call may hold any type. */
  includesType(type: string): boolean {
    return this.addresses === undefined || this.hasCall || this.types.has(type);
  }

  get includesResources(): boolean {
    return this.addresses === undefined || this.hasCall || this.types.size > 0;
  }
}

/** A managed resource, or a module call. */
export function mayHoldResources(address: string): boolean {
  return !/^(var|local|output|data)\./.test(address);
}

export const WHOLE_MODULE = new Focus();

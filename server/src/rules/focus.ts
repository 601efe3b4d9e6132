/**
 * The declarations at which a rule needs to look, as the others had no finding at the last check and no
 * edit has reached them since. Blocks that have no address are always among them.
 */
export class Focus {
  private readonly types = new Set<string>();
  private readonly hasCall: boolean = false;

  /** With no addresses, it is the whole module. */
  constructor(private readonly addresses?: ReadonlySet<string>) {
    for (const address of addresses ?? []) {
      const [kind = ""] = address.split(".", 1);
      if (kind === "module") this.hasCall = true;
      else if (!NOT_TYPES.has(kind)) this.types.add(kind);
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

const NOT_TYPES = new Set(["var", "local", "output", "data"]);

export const WHOLE_MODULE = new Focus();

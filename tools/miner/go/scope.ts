import type { GoFile } from "./source";
import type { Value } from "./values";

export class Scope {
  private readonly variables = new Map<string, Value>();

  constructor(
    readonly file: GoFile,
    private readonly parent?: Scope,
  ) {}

  child(): Scope {
    return new Scope(this.file, this);
  }

  declare(name: string, value: Value): void {
    if (name !== "_") this.variables.set(name, value);
  }

  get(name: string): Value | undefined {
    return this.variables.has(name) ? this.variables.get(name) : this.parent?.get(name);
  }

  declarerOf(name: string): Scope | undefined {
    return this.variables.has(name) ? this : this.parent?.declarerOf(name);
  }

  /** False if no scope declares it. */
  set(name: string, value: Value): boolean {
    if (!this.variables.has(name)) return this.parent?.set(name, value) ?? false;
    this.variables.set(name, value);
    return true;
  }
}

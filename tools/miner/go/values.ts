/** What a Go expression comes to, as far as it can be told without running the provider. */
import type { Scope } from "./scope";
import type { Declaration, GoFile } from "./source";
import type { Node } from "./syntax";

/** `null` is nil, and also the zero of a type that is not known. A pointer is what it points to. */
export type Value =
  | string
  | number
  | boolean
  | null
  | Value[]
  | GoMap
  | Struct
  | Closure
  | Native
  | Results
  | Unknown;

export interface Site {
  readonly file: GoFile;
  readonly node: Node;
}

export class Unknown {
  constructor(
    /** Of something in a package that is not read, such as `validation.StringInSlice`. */
    readonly name?: string,
    /** It is the result of calling that with these. */
    readonly args?: readonly Value[],
  ) {}
}

/** A member of a package that is not read. */
export class External extends Unknown {
  constructor(
    readonly importPath: string,
    readonly member: string,
    name: string,
  ) {
    super(name);
  }
}

export const UNKNOWN = new Unknown();

/** Stands for the arguments of `f(xs...)` where xs is not known. */
export const UNKNOWN_ARGUMENTS = new Unknown();

export class GoMap {
  readonly entries = new Map<Value, Value>();
  /** It may hold further keys. */
  isOpen = false;
}

export interface NamedType {
  /** With its package, such as `schema.Resource`. */
  readonly name: string;
  readonly declaration?: Declaration;
}

export class Struct {
  constructor(
    readonly type: NamedType,
    /** Where its literal is. */
    readonly site?: Site,
    readonly fields = new Map<string, Value>(),
  ) {}

  get(name: string): Value {
    return this.fields.get(name) ?? null;
  }
}

export class Closure {
  constructor(
    /** A `function_declaration`, `method_declaration` or `func_literal`. */
    readonly node: Node,
    /** What it sees: its file, its receiver and the variables that it captured. */
    readonly scope: Scope,
  ) {}

  get file(): GoFile {
    return this.scope.file;
  }
}

/** A function that is written here rather than in Go. */
export class Native {
  constructor(readonly run: (args: readonly Value[]) => Value) {}
}

/** Of a function with several results. */
export class Results {
  constructor(readonly values: readonly Value[]) {}
}

/** Undefined unless every element is known. */
export function stringsOf(value: Value | undefined): string[] | undefined {
  if (value === null) return [];
  return Array.isArray(value) && value.every((each) => typeof each === "string")
    ? value
    : undefined;
}

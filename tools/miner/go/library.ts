/** Stands in for Go's standard library and for Terraform's plugin SDK, whose source is not read. */
import { External, GoMap, Native, Results, stringsOf, UNKNOWN, type Value } from "./values";

const SDK = /^github\.com\/hashicorp\/(terraform|terraform-plugin-[\w-]+)\//;
const SDK_CONSTANT = /^schema\.(Type(Bool|Int|Float|String|List|Map|Set)|SchemaConfigMode\w+)$/;

export function isModelled(importPath: string): boolean {
  return SDK.test(importPath);
}

export function qualifiedName(importPath: string, name: string): string {
  return `${importPath.split("/").at(-1)}.${name}`;
}

/** A constant of the SDK is its own name. */
export function libraryMember(importPath: string, member: string): Value {
  const name = qualifiedName(importPath, member);
  if (SDK_CONSTANT.test(name)) return name;
  return LIBRARY.get(name) ?? new External(importPath, member, name);
}

export function lengthOf(value: Value | undefined): Value {
  if (value === null) return 0;
  if (typeof value === "string") return Buffer.byteLength(value);
  if (Array.isArray(value)) return value.length;
  return value instanceof GoMap && !value.isOpen ? value.entries.size : UNKNOWN;
}

export function concatenate(slices: readonly Value[]): Value {
  const known = slices.map((slice) => slice ?? []);
  return known.every((slice) => Array.isArray(slice)) ? known.flat() : UNKNOWN;
}

function onStrings(run: (...args: string[]) => Value): Native {
  return new Native((args) => {
    const texts = stringsOf(args.map((each) => each ?? ""));
    return texts ? run(...texts) : UNKNOWN;
  });
}

function sprintf([format, ...args]: readonly Value[]): Value {
  const isPlain = args.every((each) => typeof each !== "object");
  if (typeof format !== "string" || !isPlain || /%(?!(\[\d\])?[sdvq])/.test(format)) return UNKNOWN;
  let next = 0;
  return format.replace(/%(?:\[(\d)\])?(\w)/g, (_, position: string | undefined, verb: string) => {
    if (position) next = Number(position) - 1;
    const value = args[next++];
    return verb === "q" ? JSON.stringify(value) : String(value);
  });
}

function join([list, separator]: readonly Value[]): Value {
  return typeof separator === "string" ? (stringsOf(list)?.join(separator) ?? UNKNOWN) : UNKNOWN;
}

function replace([text, old, replacement, count = -1]: readonly Value[]): Value {
  if (typeof text !== "string" || typeof old !== "string" || typeof replacement !== "string") {
    return UNKNOWN;
  }
  if (count === -1) return text.replaceAll(old, () => replacement);
  return count === 1 ? text.replace(old, () => replacement) : UNKNOWN;
}

function contains([list, wanted]: readonly Value[]): Value {
  return typeof wanted === "string" ? (stringsOf(list)?.includes(wanted) ?? UNKNOWN) : UNKNOWN;
}

export function copyEntries(target: GoMap, source: Value | undefined): GoMap {
  if (source instanceof GoMap) {
    for (const [key, value] of source.entries) target.entries.set(key, value);
  }
  target.isOpen ||= source instanceof GoMap ? source.isOpen : source !== null;
  return target;
}

const LIBRARY = new Map<string, Native>(
  Object.entries({
    // A provider is mined as it runs with no feature switched on through the environment.
    "os.Getenv": new Native(() => ""),
    "os.LookupEnv": new Native(() => new Results(["", false])),
    "sync.OnceValue": new Native(([make = null]) => make),
    "unique.Make": new Native(([value = null]) => value),
    "fmt.Sprintf": new Native(sprintf),
    "maps.Clone": new Native(([source]) => copyEntries(new GoMap(), source)),
    "maps.Copy": new Native(([to, from]) => (to instanceof GoMap ? copyEntries(to, from) : null)),
    "slices.Clone": new Native(concatenate),
    "slices.Concat": new Native(concatenate),
    "slices.Contains": new Native(contains),
    "strings.Contains": onStrings((text, piece) => text.includes(piece)),
    "strings.EqualFold": onStrings((left, right) => left.toLowerCase() === right.toLowerCase()),
    "strings.HasPrefix": onStrings((text, prefix) => text.startsWith(prefix)),
    "strings.HasSuffix": onStrings((text, suffix) => text.endsWith(suffix)),
    "strings.Join": new Native(join),
    "strings.Replace": new Native(replace),
    "strings.ReplaceAll": new Native(replace),
    "strings.Split": onStrings((text, separator) => text.split(separator)),
    "strings.ToLower": onStrings((text) => text.toLowerCase()),
    "strings.ToUpper": onStrings((text) => text.toUpperCase()),
  }),
);

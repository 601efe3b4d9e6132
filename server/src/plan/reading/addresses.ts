/** An instance key. In quotes it can hold any text, such as `].y[`. */
const KEY = /\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]/gs;
const MODULE_PREFIX = new RegExp(`^(?:module\\.[^.[]+(?:${KEY.source})?(?:\\.|$))*`, "s");

/** `module.a["x"].b.c[0]` becomes `module.a.b.c`. */
export function withoutKeys(address: string): string {
  return address.includes("[") ? address.replace(KEY, "") : address;
}

/** Rewrites the text between the quotes of each key, and leaves the names as they are. */
export function mapKeys(address: string, rewrite: (escaped: string) => string): string {
  if (!address.includes('["')) return address;
  return address.replace(KEY, (key) =>
    key.startsWith('["') ? `["${rewrite(key.slice(2, -2))}"]` : key,
  );
}

/** The module instance that an address lies in; empty in the root module. */
export function moduleOf(address: string): string {
  return (MODULE_PREFIX.exec(address)?.[0] ?? "").replace(/\.$/, "");
}

/** The names of the calls that lead to an address's module, and the rest of it, with no keys. */
export function splitModules(address: string): { calls: string[]; local: string } {
  const names = withoutKeys(address).split(".");
  const calls: string[] = [];
  while (names[0] === "module" && names.length > 1) calls.push(...names.splice(0, 2).slice(1));
  return { calls, local: names.join(".") };
}

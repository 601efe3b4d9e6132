import * as v from "valibot";

type Mapping<Entries extends v.ObjectEntries> = v.StrictObjectSchema<Entries, string>;

/** It takes no other keys. Its message lists those that it takes, for a suggestion. */
export function mapping<const Entries extends v.ObjectEntries>(entries: Entries): Mapping<Entries> {
  return v.strictObject(entries, Object.keys(entries).join(" "));
}

/** Values under names of the user's choosing. */
export function byName<T>(
  value: v.GenericSchema<unknown, T>,
  key: v.GenericSchema<string> = v.string(),
): v.GenericSchema<unknown, Record<string, T>> {
  // The library would take a list for keys 0, 1 and so on.
  const refuseList = v.transform((input: unknown) => (Array.isArray(input) ? "a list" : input));
  return v.pipe(v.unknown(), refuseList, v.record(key, value));
}

/** The description is what an editor shows for the key. */
export function described<T>(
  description: string,
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T> {
  return v.pipe(schema, v.description(description));
}

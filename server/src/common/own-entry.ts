/** Keys come from users' files, so `constructor` must find nothing. */
export function ownEntry<Entry>(
  entries: Readonly<Record<string, Entry>> | undefined,
  key: string,
): Entry | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

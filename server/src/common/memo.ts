interface Store<Key, Result> {
  get(key: Key): Result | undefined;
  has(key: Key): boolean;
  set(key: Key, result: Result): unknown;
}

/** What the store holds for the key, which is computed and kept at the first call. */
export function kept<Key, Result>(
  store: Store<Key, Result>,
  key: Key,
  compute: (key: Key) => Result,
): Result {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Result;
  const result = compute(key);
  store.set(key, result);
  return result;
}

/** Computes once for each immutable object, and keeps the result as long as the object lives. */
export function memoised<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => kept(results, key, compute);
}

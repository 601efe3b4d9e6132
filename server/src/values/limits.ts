/** Past any of these a value is unknown. All lie far above what real configurations need. */
export const LIMITS = {
  /** The size of one value: each element counts as one, and so does each character. */
  valueSize: 4_000_000,
  /** How deeply the collections of one value nest. */
  valueDepth: 100,
  /** The elements that one function may make by combining, as `setproduct` does. */
  generatedElements: 100_000,
  /** The work of one evaluation: a step is a node visited, or 16 units of size read or made. */
  steps: 1_000_000,
  /** The largest power of two in a number, either way: about 10 to the 1,200. */
  binaryExponent: 4096,
  /** The characters of an unknown value's origin. A longer origin is dropped. */
  originLength: 2000,
  /** The characters that a regular expression searches, times its instructions or its matches. */
  regexWork: 20_000_000,
} as const;

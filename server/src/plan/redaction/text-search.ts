const BUCKETS = 2 ** 16;

/** Finds any of many strings in one pass over a text, however many there are. */
export class TextSearch {
  private readonly needles = new Set<string>();
  /** By the hash of a needle's first characters: the lengths of the needles that start so. */
  private readonly lengths = new Map<number, Set<number>>();
  /** The keys of `lengths`, in a form that is quick to ask at every position. */
  private readonly isUsed = new Uint8Array(BUCKETS);

  /** A needle shorter than `shortest` is never found. */
  constructor(private readonly shortest: number) {}

  add(needle: string): void {
    if (needle.length < this.shortest) return;
    const bucket = this.bucketAt(needle, 0);
    this.needles.add(needle);
    this.lengths.set(bucket, (this.lengths.get(bucket) ?? new Set<number>()).add(needle.length));
    this.isUsed[bucket] = 1;
  }

  has(text: string): boolean {
    return this.needles.has(text);
  }

  /** Every match, overlapping ones too, in the order of their starts. */
  findIn(text: string): { start: number; end: number }[] {
    const found = [];
    for (let start = 0; start + this.shortest <= text.length; start++) {
      const bucket = this.bucketAt(text, start);
      if (this.isUsed[bucket] === 0) continue;
      for (const length of this.lengths.get(bucket) ?? []) {
        const end = start + length;
        if (end <= text.length && this.has(text.slice(start, end))) found.push({ start, end });
      }
    }
    return found;
  }

  private bucketAt(text: string, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.shortest; at++)
      hash = (hash * 131 + text.charCodeAt(at)) & (BUCKETS - 1);
    return hash;
  }
}

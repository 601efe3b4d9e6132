/** The one stretch outside of which two texts are the same. */
export interface Difference {
  readonly start: number;
  readonly oldEnd: number;
  readonly newEnd: number;
}

/** Comparing many characters at once is far quicker. */
const STRIDE = 512;

export function differenceOf(before: string, after: string): Difference {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (
    start + STRIDE <= shortest &&
    after.slice(start, start + STRIDE) === before.slice(start, start + STRIDE)
  )
    start += STRIDE;
  while (start < shortest && before.charCodeAt(start) === after.charCodeAt(start)) start += 1;
  let [oldEnd, newEnd] = [before.length, after.length];
  while (
    Math.min(oldEnd, newEnd) - STRIDE >= start &&
    after.slice(newEnd - STRIDE, newEnd) === before.slice(oldEnd - STRIDE, oldEnd)
  ) {
    oldEnd -= STRIDE;
    newEnd -= STRIDE;
  }
  while (
    Math.min(oldEnd, newEnd) > start &&
    before.charCodeAt(oldEnd - 1) === after.charCodeAt(newEnd - 1)
  ) {
    oldEnd -= 1;
    newEnd -= 1;
  }
  return { start, oldEnd, newEnd };
}

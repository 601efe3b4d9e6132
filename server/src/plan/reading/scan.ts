import { EXACT_NUMBER } from "./json";

export const MAX_PLAN_DEPTH = 200;

const [QUOTE, BACKSLASH, MINUS, ZERO, NINE] = [0x22, 0x5c, 0x2d, 0x30, 0x39];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|-/y;

/**
 * Checks the depth, and wraps each number that a double would change. The native parser then does the
 * rest, many times faster than one in JavaScript, and keeps a key named `__proto__`.
 */
export function scan(text: string): { exactText: string; isCutOff: boolean } {
  let exactText = "";
  let copiedTo = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > MAX_PLAN_DEPTH)
        throw new Error(`This JSON is nested over the limit of ${MAX_PLAN_DEPTH} levels.`);
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      depth--;
    } else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      NUMBER.lastIndex = at;
      const digits = NUMBER.exec(text)?.[0] ?? "-";
      if (digits !== "-" && String(Number(digits)) !== digits) {
        exactText += text.slice(copiedTo, at) + JSON.stringify({ [EXACT_NUMBER]: digits });
        copiedTo = at + digits.length;
      }
      at += digits.length - 1;
    }
  }
  return { exactText: exactText + text.slice(copiedTo), isCutOff: depth > 0 };
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

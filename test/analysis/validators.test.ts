import { expect, it } from "vitest";
import { holds } from "../../server/src/analysis/validators/judge";
import { matches } from "../../server/src/analysis/validators/patterns";
import { summaryOf } from "../../server/src/analysis/validators/wording";
import type { Format, Validator } from "../../server/src/knowledge/validators";

/** `*` stands for an unknown piece. */
const piecesOf = (text: string) =>
  text.split(/(\*)/).map((each) => (each === "*" ? undefined : each));

it.each([
  ["^[a-z]{3,5}$", "a*", undefined],
  ["^[a-z]{3,5}$", "abc*def", false],
  ["^[a-z]+$", "*_*", false],
  ["^[a-z]", "1*", false],
  ["^[a-z]", "*1", undefined],
  ["^[a-z]", "a*", true],
  ["-$", "a-*", undefined],
  ["-$", "*a-", true],
  ["--", "a-*-b", undefined],
  ["--", "*a--*", true],
  ["(?i)^ab.$", "AB*", undefined],
  ["\\bb", "a*b", undefined],
  ["(", "a", undefined],
])("%s on %s gives %s", (pattern, text, answer) => {
  expect(matches(pattern, piecesOf(text))).toBe(answer);
});

it("never decides on a part what the whole would contradict", () => {
  const patterns = [
    "^a+b?$",
    "^(ab)*$",
    "a{2}",
    "^b|a$",
    "\\Aa\\b",
    "^[^b]{1,2}$",
    "(?m)^b$",
    "^$",
  ];
  const texts = ["", "a", "b", "ab", "aa", "ba", "\n", "abab"];
  for (const pattern of patterns) {
    for (const [start, end] of texts.flatMap((one) => texts.map((other) => [one, other]))) {
      const answer = matches(pattern, [start, undefined, end]);
      const wholes = texts.map((gap) => matches(pattern, [`${start}${gap}${end}`]));
      if (answer !== undefined) expect(wholes, `${pattern} ${start}*${end}`).not.toContain(!answer);
    }
  }
});

it.each<[Format, string, boolean | undefined]>([
  ["ip", "2001:db8::1", true],
  ["ip", "1::2::3", false],
  ["ip", "010.0.0.1", undefined],
  ["ipv4", "::ffff:10.0.0.1", true],
  ["ipv4", "10.0.0.256", false],
  ["cidr", "10.0.0.1/8", true],
  ["cidr", "10.0.0.0/33", false],
  ["network", "10.0.0.1/8", false],
  ["network", "2001:db8::/32", true],
  ["time", "2028-02-29T00:00:00Z", true],
  ["time", "2030-02-29T00:00:00Z", false],
  ["base64", "YQ==\n", true],
  ["base64", "YQ", false],
  ["duration", "1.5h", true],
  ["duration", "7d", false],
  ["url", "https://a b/", false],
])("%s takes %j: %s", (format, text, answer) => {
  expect(holds({ kind: "format", format }, text)).toBe(answer);
});

it("says what a field takes", () => {
  const parts: Validator[] = [
    { kind: "range", max: 50, of: [["length"]] },
    { kind: "each", of: [["keys"]], element: { kind: "matches", pattern: "^[0-9]", not: true } },
  ];
  expect(summaryOf({ type: ["map", "string"], validator: { kind: "all", parts } })).toBe(
    "It must have at most 50 elements. Each key must not begin with one of [0-9].",
  );
});

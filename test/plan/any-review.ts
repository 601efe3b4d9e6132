import fc from "fast-check";
import type { Review } from "../../server/src/plan/review";
import { change, review } from "./shown";

const PIECES = [
  ...Array.from("`*_~|<>&[]()#!\\\"'-+=:$ \n\r\t\u001b\u009b\u202e\u2028😀é"),
  "```",
  "\n```\n",
  "\n\n",
  "\n# ",
  "\n::error::",
  "</details>",
  "</code></summary>",
  "<img src=x>",
  "<!--",
  "[a](https://example.com)",
  "https://example.com",
  "www.example.com",
  "a@example.com",
  "@someone",
  "#12",
  ":smile:",
  "&lt;",
  "word",
];

const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((all) => all.join(""));

/** A review with one text wherever a plan or a module can put one. */
export function reviewHolding(text: string): Review {
  const position = { line: 0, character: 0 };
  const place = { path: `/a/x${text}`, range: { start: position, end: position } };
  const awkward = change({
    address: `a.b[${text}]`,
    module: `module.${text}`,
    reason: text,
    movedFrom: text,
    importedFrom: text,
    deposed: text,
    unknownCount: text,
    before: { entries: [[text, `${text}\n${text}\n${text}`]] },
    after: {
      entries: [
        [text, `${text}\n${text}`],
        ["u", { unknown: text, expression: text }],
      ],
    },
  });
  const bare = { ...awkward, action: "other", steps: [text], before: null, after: null } as const;
  const fixes = [{ title: text, safe: true }];
  return review({
    origin: { kind: "preview", since: text },
    changes: [awkward, bare],
    drift: [awkward],
    outputs: [{ name: text, action: "create", before: null, after: text }],
    checks: [{ address: text, status: text, problems: [text], place }],
    findings: [{ rule: text, severity: "error", message: text, addresses: [text], place, fixes }],
    sharedObjects: [{ name: text, addresses: [text] }],
    notes: [{ message: text, place }],
  });
}

export const anyReview = anyText.map(reviewHolding);

import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { type DefaultTreeAdapterMap, parseFragment } from "parse5";
import { describe, expect, test } from "vitest";
import { COMMENT_LIMIT, reviewAsMarkdown } from "../../server/src/plan/markdown";
import type { Change, Review } from "../../server/src/plan/review";
import { visible } from "../../server/src/plan/shown-text";
import { anyReview, reviewHolding } from "./any-review";
import { change, review, shown } from "./shown";

type Node = DefaultTreeAdapterMap["node"];

const parser = new MarkdownIt({ html: true, linkify: true });

/** What a browser gets: the elements but for inline code, the code, and all other text. */
function rendered(shownReview: Review): { elements: string[]; code: string[]; prose: string } {
  const page = { elements: [] as string[], code: [] as string[], prose: "" };
  const textOf = (node: Node): string => ("value" in node ? node.value : `<${node.nodeName}>`);
  const visit = (node: Node): void => {
    const children = "childNodes" in node ? node.childNodes : [];
    if (node.nodeName === "code") page.code.push(children.map(textOf).join(""));
    else if ("value" in node) page.prose += node.value;
    else {
      page.elements.push(node.nodeName);
      children.forEach(visit);
    }
  };
  visit(parseFragment(parser.render(reviewAsMarkdown(shownReview))));
  return page;
}

test("a review reads from its summary down to its drift", () => {
  const replaced = change({
    address: "module.m.thing.a",
    module: "module.m",
    action: "replace",
    steps: ["create", "delete"],
    before: shown({ size: 1, same: true }),
    after: shown({ size: 2, same: true }),
    forcesReplacement: [["size"]],
  });
  const markdown = reviewAsMarkdown(
    review({
      changes: [change({ action: "move", movedFrom: "thing.old" }), replaced],
      findings: [
        {
          rule: "a/b",
          severity: "warning",
          message: "It harms thing.a, so stop.",
          addresses: [replaced.address],
          fixes: [{ title: "Mend it", safe: false }],
        },
      ],
      outputs: [{ name: "o", action: "update", before: "a", after: { secret: 1 } }],
      checks: [{ address: "check.c", status: "fail", problems: ["Too big."] }],
      drift: [change({ action: "delete" })],
    }),
  );
  expect(markdown).toMatchInlineSnapshot(`
    "## Plan: 1 to replace, 1 to move, 1 output to change

    ### Findings

    - **warning** \`a/b\`: It harms \`thing.a\`, so stop.
      - Concerns \`module.m.thing.a\`
      - Fix (unsafe): Mend it

    ### \`module.m\`

    <details><summary><code>+/- module.m.thing.a</code> will be created again, then the old one destroyed, with a warning</summary>

    \`\`\`diff
    ! size = 1 -> 2 # forces replacement
      # 1 unchanged attribute hidden
    \`\`\`

    </details>

    ### Root module

    \`-> thing.one\` will be moved (moved from \`thing.old\`)

    ### Outputs

    \`\`\`diff
    ! o = "a" -> (sensitive value)
    \`\`\`

    ### Checks

    - \`check.c\` fails. Too big.

    ### Changed outside Terraform

    \`thing.one\` was deleted
    "
  `);
});

test("a finding keeps an assignment whole, and lists no address that it names", () => {
  const finding = {
    rule: "a/b",
    severity: "error",
    message: "Forget thing.a with destroy = false, then plan.",
    addresses: ["thing.a"],
    fixes: [],
  } as const;
  expect(reviewAsMarkdown(review({ findings: [finding] }))).toMatch(
    /: Forget `thing.a` with `destroy = false`, then plan.\n$/,
  );
});

test("whatever a text holds, it makes no element, link, mention or emoji", () => {
  const { elements } = rendered(reviewHolding("word"));
  fc.assert(
    fc.property(anyReview, (each) => {
      const page = rendered(each);
      expect(page.elements).toEqual(elements);
      expect(page.prose).not.toMatch(/[@#<$]|:\w+:|example/);
      expect(page.code).toContain(visible(`~ ${each.changes[0].address}`));
      expect(page.code).toContain(visible(`? ${each.changes[1].address}`));
    }),
    { seed: 5, numRuns: 300 },
  );
});

describe("a review that is too long for a comment", () => {
  const many = (count: number, addressOf: (index: number) => string): Change[] =>
    Array.from({ length: count }, (_, index) =>
      change({
        address: addressOf(index),
        action: index === count - 1 ? "delete" : "create",
        [index === count - 1 ? "before" : "after"]: shown({ text: `${index}`.padEnd(400, "x") }),
      }),
    );

  test("loses its least dangerous diffs, and says how many", () => {
    const changes = many(500, (index) => `thing.a[${index}]`);
    const markdown = reviewAsMarkdown(review({ changes }));
    const kept = markdown.split("<details>").length - 1;
    expect(markdown.length).toBeLessThanOrEqual(COMMENT_LIMIT);
    expect(kept).toBeGreaterThan(50);
    expect(markdown).toContain(`${500 - kept} diffs are left out`);
    expect(markdown).toContain('- text = "499x');
    expect(changes.filter(({ address }) => !markdown.includes(address))).toEqual([]);
  });

  test("then lists the instances of a resource on one line", () => {
    const markdown = reviewAsMarkdown(review({ changes: many(5000, (at) => `thing.a[${at}]`) }));
    expect(markdown).toContain("all diffs and reasons are left out");
    expect(markdown).toContain("- thing.a [4999]\n+ thing.a [0..4998]\n");
  });

  test("and says so where even the list does not fit", () => {
    const markdown = reviewAsMarkdown(review({ changes: many(6000, (at) => `thing.name_${at}`) }));
    expect(markdown).toContain("takes more than one comment");
    expect(markdown.match(/thing\.name_/g)).toHaveLength(6000);
  });
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatReviewText } from "../../server/src/cli/formats/review-text";
import { anyReview } from "./any-review";
import { reviewOf } from "./plans";

test("a plan is written with each action, and a summary that counts the forgotten", () => {
  const plan = readFileSync("test/plans/moved-import-forget/plan.json", "utf8");
  expect(formatReviewText(reviewOf(plan))).toMatchInlineSnapshot(`
    "Root module

    -/+ random_integer.imported_replaced will be destroyed, then created again
        (the provider cannot make this change in place)
        (imported from "5,1,9")
        ~ id     = "5" -> (known after apply)
        ~ max    = 9 -> 99 # forces replacement
        ~ result = 5 -> (known after apply)
          # 1 unchanged attribute hidden

      . terraform_data.forgotten will be forgotten, but not destroyed
        (it is no longer in the configuration)
          id = "f56bb231-7f6d-e08f-6ef9-c0865fca400a"
          # 2 unchanged attributes hidden

      ~ terraform_data.b2 will be updated in place
        (moved from terraform_data.b)
          id     = "2f9377d3-4680-23c1-5776-d418703d1fef"
        ~ input  = 1 -> 2
        ~ output = 1 -> (known after apply)

     <- random_integer.imported will be imported
        (imported from "5,1,9")
          id = "5"
          # 3 unchanged attributes hidden

     -> terraform_data.a2 will be moved
        (moved from terraform_data.a)
          id = "f5ef446a-1fe7-9b62-fd63-2a6a361023fe"
          # 2 unchanged attributes hidden

     -> terraform_data.implied will be moved
        (moved from terraform_data.implied[0])
          id = "47a82182-54e2-6de5-1784-7907b79dd617"

    Plan: 1 to replace, 1 to forget, 1 to update, 2 to import, 3 to move.
    "
  `);
});

test("no text steers the terminal, or starts a line", () => {
  fc.assert(
    fc.property(anyReview, (review) => {
      const text = formatReviewText(review);
      expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u2028]/u);
      expect(text).not.toMatch(/^::error/m);
    }),
    { seed: 5, numRuns: 200 },
  );
});

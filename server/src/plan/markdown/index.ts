import { counted } from "../../common/wording";
import type { Review } from "../review";
import { caveatOf, headline } from "../wording";
import type { Foldable, Part } from "./foldables";
import { prose } from "./inert";
import { sectionsOf } from "./sections";

/** The most characters that GitHub takes in a comment. */
export const COMMENT_LIMIT = 65_536;
const ROOM_FOR_NOTICE = 200;
const GAP = "\n\n";

/**
 * A review for a pull request. To fit in one comment it leaves out diffs, the least dangerous first,
 * and says so. Every change stays listed, even where that alone passes the limit.
 */
export function reviewAsMarkdown(review: Review, limit = COMMENT_LIMIT): string {
  const caveat = caveatOf(review.origin);
  const opening = [`## ${prose(headline(review))}`, ...(caveat ? [prose(caveat)] : [])];
  const write = (notice: string | undefined, paragraphs: readonly string[]): string =>
    `${[...opening, ...(notice ? [`> ${notice}`] : []), ...paragraphs].join(GAP)}\n`;
  const roomBeside = (parts: readonly Part[]): number =>
    limit - ROOM_FOR_NOTICE - write(undefined, parts.map(briefOf)).length;

  const parts = sectionsOf(review, false);
  const room = roomBeside(parts);
  if (room >= 0) {
    const { unfolded, leftOut } = unfold(parts, room);
    const notice = `To fit in a comment, ${counted(leftOut, "diff is", "diffs are")} left out. Every change is listed.`;
    const paragraphs = parts.map((part) => unfolded.get(part) ?? briefOf(part));
    return write(leftOut > 0 ? notice : undefined, paragraphs);
  }
  const compact = sectionsOf(review, true);
  const notice =
    roomBeside(compact) >= 0
      ? "To fit in a comment, all diffs and reasons are left out. Every change is listed."
      : "All diffs and reasons are left out. Every change is listed, which takes more than one comment.";
  return write(notice, compact.map(briefOf));
}

/** The reviews of several environments in one comment. Each may take its share of the room that is left. */
export function reviewsAsMarkdown(reviews: readonly Review[]): string {
  let room = COMMENT_LIMIT;
  // The least dangerous come last, and mostly leave the others their room.
  const texts = reviews.toReversed().map((review, done) => {
    const text = reviewAsMarkdown(review, room / (reviews.length - done));
    room -= text.length + 1;
    return text;
  });
  return texts.reverse().join("\n");
}

function briefOf(part: Part): string {
  return typeof part === "string" ? part : part.brief;
}

function unfold(
  parts: readonly Part[],
  room: number,
): { unfolded: Map<Part, string>; leftOut: number } {
  const foldables = parts.filter((part): part is Foldable => typeof part !== "string");
  const unfolded = new Map<Part, string>();
  let leftOut = 0;
  let left = room;
  for (const part of foldables.sort((a, b) => a.priority - b.priority)) {
    const full = part.full();
    if (full === undefined) continue;
    const cost = full.length - part.brief.length;
    if (cost > left) {
      leftOut += 1;
    } else {
      unfolded.set(part, full);
      left -= cost;
    }
  }
  return { unfolded, leftOut };
}

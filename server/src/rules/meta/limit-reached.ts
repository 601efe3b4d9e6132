import { limitNotes } from "../../evaluation/notes";
import type { Rule } from "../rule";

/** Runs last, so that it sees what the other rules ran into. */
export const limitReached: Rule = {
  id: "meta/limit-reached",
  why: "Faultline bounds its work, so that no file can stall the editor. What depends on this value was not checked; the rest was.",

  *check(context) {
    for (const note of limitNotes(context.evaluated)) yield { ...note, severity: "info" };
  },
};

import { EVALUATION_LIMITS, SELF_CALL } from "../../evaluation/limits";
import { limitNote, limitNotes, type Note } from "../../evaluation/notes";
import { longestChainIn } from "../../modules/local-chains";
import { attributeOf } from "../../syntax/query";
import type { RuleContext } from "../context";
import type { Rule } from "../rule";

/** Runs last, so that it sees what the other rules ran into. */
export const limitReached: Rule = {
  id: "meta/limit-reached",
  why: "Faultline bounds its work, so that no file can stall the editor. What depends on this value was not checked; the rest was.",

  *check(context) {
    followLongChain(context);
    const notes = [...limitNotes(context.evaluated), ...selfCallNotes(context)];
    for (const note of new Map(notes.map((each) => [each.message, each])).values())
      yield { ...note, severity: "info" };
  },
};

/** No other rule may have asked for its end. */
function followLongChain({ module, standalone }: RuleContext): void {
  const { referenceDepth } = EVALUATION_LIMITS;
  const chain = module.locals.size > referenceDepth ? longestChainIn(module) : undefined;
  if (chain && chain.length > referenceDepth) standalone.local(chain.name);
}

/** Of modules that call each other in a ring, the one whose call leads back in the order of folders. */
function selfCallNotes({ module, project, versions }: RuleContext): Note[] {
  const { files } = project;
  const leadsBack = (folder: string): boolean =>
    files.realPath(folder) === files.realPath(module.folder) ||
    (folder < module.folder && versions.lineage.some((caller) => caller.folder === folder));
  return [...module.calls.values()].flatMap(({ file, block, folder }) => {
    const source = attributeOf(block, "source");
    return source && folder && leadsBack(folder) ? limitNote(file, source, SELF_CALL) : [];
  });
}

import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { SELF_CALL } from "../../evaluation/limits";
import { followLongChain, limitNote, limitNotes, type Note } from "../../evaluation/notes";
import { attributeOf } from "../../syntax/query";
import type { Rule } from "../rule";

/** Runs last, so that it sees what the other rules ran into. */
export const limitReached: Rule = {
  id: "meta/limit-reached",
  why: "Faultline bounds its work, so that no file can stall the editor. What depends on this value was not checked; the rest was.",

  *onModule(context) {
    followLongChain(context.standalone);
    const notes = [
      ...limitNotes([...context.evaluatedInstances, context.standalone]),
      ...selfCallNotes(context),
    ];
    for (const note of new Map(notes.map((each) => [each.message, each])).values())
      yield { ...note, severity: "info" };
  },
};

/** Of modules that call each other in a ring, the one whose call leads back in the order of folders. */
function selfCallNotes({ module, project, versions }: ModuleAnalysis): Note[] {
  const { files } = project;
  const leadsBack = (folder: string): boolean =>
    files.realPath(folder) === files.realPath(module.folder) ||
    (folder < module.folder && versions.lineage.some((caller) => caller.folder === folder));
  return [...module.calls.values()].flatMap(({ file, block, folder }) => {
    const source = attributeOf(block, "source");
    return source && folder && leadsBack(folder) ? limitNote(file, source, SELF_CALL) : [];
  });
}

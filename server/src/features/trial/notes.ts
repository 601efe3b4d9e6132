import { relative } from "pathe";
import { BlockInstance } from "../../evaluation/block-instance";
import type { Project } from "../../modules/project";
import type { ReviewNote } from "../../plan/review";
import { sourcePlace } from "../../plan/source-map";
import { contentOfFields } from "../../rules/content";
import { withCommas } from "../../values/limits";
import { MAX_CHARACTERS, MAX_ELEMENTS } from "../preview";
import type { Comparison } from "./comparison";
import type { Edition } from "./edition";

/** What limits the preview, besides that it has no state, which its origin says. */
export function notesOn({ earlier, current }: Comparison, project: Project): ReviewNote[] {
  const { folder } = current.root.module;
  const unusable = (project.inputsOf(folder).explicit ?? [])
    .flatMap((input) => ("varFile" in input ? input.varFile : []))
    .filter((path) => !project.files.read(path)?.isReadable(current.root.module.dialect));
  const messages = [
    ...unusable.map((path) => `${relative(folder, path)} is missing, or does not parse.`),
    (current.shower.isFull || earlier?.shower.isFull) &&
      `Some values are unknown, as all together pass ${withCommas(MAX_ELEMENTS)} elements or ${withCommas(MAX_CHARACTERS)} characters.`,
    earlier?.isReadable === false &&
      "A file of the earlier revision does not parse, so what is new cannot be told.",
    earlier &&
      providersOf(earlier) !== providersOf(current) &&
      "A provider's configuration is edited too. Only a real plan shows what that does.",
  ];
  return [
    ...current.walk.notes.map((note) => ({ message: note.message, place: sourcePlace(note) })),
    ...messages.filter((message) => typeof message === "string").map((message) => ({ message })),
  ];
}

function providersOf({ root }: Edition): string {
  const prints = root.module.blocks("provider").map(({ block }) => {
    const { print } = contentOfFields(new BlockInstance(block, block, root.scope));
    return `${block.labels[0]?.text} ${print}`;
  });
  return prints.sort().join();
}

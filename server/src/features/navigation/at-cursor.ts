/** What a cursor points at. */
import type { Project } from "../../modules/project";
import type { SourceFile } from "../../syntax/source-file";
import { contains } from "../../syntax/walk";
import { memberOf, mentionsIn } from "./entities";
import type { Mention } from "./mention";

/** The name at an offset or, on the `var.` of `var.size`, the name that follows. */
export function mentionAt(project: Project, file: SourceFile, offset: number): Mention | undefined {
  const ahead = namesIn(project, file).filter(({ name }) => offset <= name.end);
  return (
    ahead.find(({ name }) => name.start <= offset) ??
    ahead.find(({ reference }) => reference !== undefined && reference.start <= offset)
  );
}

/** On the `env` of `local.tags.env`, the name that it is read from. */
export function mentionReadAt(
  project: Project,
  file: SourceFile,
  offset: number,
): Mention | undefined {
  const cursor = { start: offset, end: offset };
  return namesIn(project, file).findLast(({ reference }) =>
    reference?.rest.some((step) => step.kind === "member" && contains(step, cursor)),
  );
}

/** Anywhere before a top-level block's brace, the name that the block declares. */
export function mentionHeadedAt(
  project: Project,
  file: SourceFile,
  offset: number,
): Mention | undefined {
  const { dialect } = project.module(memberOf(project, file).folder);
  const header = file
    .tree(dialect)
    .items.flatMap((item) => (item.kind === "block" ? { start: item.start, end: item.open } : []))
    .find((span) => contains(span, { start: offset, end: offset }));
  return header && namesIn(project, file).find(({ name }) => contains(header, name));
}

function namesIn(project: Project, file: SourceFile): Mention[] {
  return mentionsIn(project, memberOf(project, file)).filter(({ role }) => role !== "escape");
}

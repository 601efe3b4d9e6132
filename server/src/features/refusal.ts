import { relative } from "pathe";
import type { Project } from "../modules/project";
import type { SourceFile } from "../syntax/source-file";
import type { Span } from "../syntax/tree";

/** Thrown where an edit that the user may ask for would break something. Its message is for the user. */
export class Refusal extends Error {}

/** Such as `modules/dns/main.tf:12`, from the top of the repository of the module in `folder`. */
export function placeText(project: Project, folder: string, file: SourceFile, span?: Span): string {
  const path = relative(project.boundaryOf(folder), file.path);
  return span ? `${path}:${file.lines.positionAt(span.start).line + 1}` : path;
}

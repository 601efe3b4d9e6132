import { absolutePath } from "../node/disk";
import { previewOf } from "../features/preview";
import { formatPreviewJson } from "./formats/preview-json";
import { formatPreviewText } from "./formats/preview-text";
import { type AnalysisFlags, folderOf, openWorkspace } from "./targets";

export const PREVIEW_FORMATS = { text: formatPreviewText, json: formatPreviewJson };

interface PreviewFlags extends AnalysisFlags {
  readonly format: keyof typeof PREVIEW_FORMATS;
}

export function preview(named: string, flags: PreviewFlags): void {
  const folder = folderOf(absolutePath(named));
  const { project } = openWorkspace([folder], flags);
  if (project.module(folder).files.length === 0)
    throw new Error(`there is no .tf or .tofu file in ${named}`);
  process.stdout.write(PREVIEW_FORMATS[flags.format](previewOf(project, folder)));
}

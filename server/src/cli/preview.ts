import { previewOf } from "../features/preview";
import { formatPreviewJson } from "./formats/preview-json";
import { formatPreviewText } from "./formats/preview-text";
import { type AnalysisFlags, openModule } from "./opening";

export const PREVIEW_FORMATS = { text: formatPreviewText, json: formatPreviewJson };

interface PreviewFlags extends AnalysisFlags {
  readonly format: keyof typeof PREVIEW_FORMATS;
}

export function preview(named: string, flags: PreviewFlags): void {
  const { workspace, folder } = openModule(named, flags);
  process.stdout.write(PREVIEW_FORMATS[flags.format](previewOf(workspace.project, folder)));
}

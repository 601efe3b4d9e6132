import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ExtensionContext, Uri, ViewColumn, window } from "vscode";

export const OPEN_EXAMPLE = "faultline.openExample";

const EXAMPLE = "examples/overwritten-record-set";

/** A fresh copy each time, so that the user may edit it, and can always start over. */
export async function openExample(context: ExtensionContext): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "faultline-example-"));
  await cp(context.asAbsolutePath(EXAMPLE), folder, { recursive: true });
  // Beside the walkthrough, whose next steps are about this file.
  await window.showTextDocument(Uri.file(join(folder, "main.tf")), {
    viewColumn: ViewColumn.Beside,
    preview: false,
  });
}

import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type ExtensionContext, Uri, ViewColumn, window } from "vscode";

export const OPEN_EXAMPLE = "faultline.openExample";

const EXAMPLE = "examples/overwritten-record-set";

/** A fresh copy each time, so that the user may edit it, and can always start over. */
export async function openExample(context: ExtensionContext): Promise<void> {
  // The panel takes its title from the folder's name.
  const folder = join(await mkdtemp(join(tmpdir(), "faultline-example-")), basename(EXAMPLE));
  await cp(context.asAbsolutePath(EXAMPLE), folder, { recursive: true });
  // Beside the walkthrough, whose next steps are about this file, but not beside an empty group.
  const isEmpty = window.tabGroups.activeTabGroup.tabs.length === 0;
  await window.showTextDocument(Uri.file(join(folder, "main.tf")), {
    viewColumn: isEmpty ? ViewColumn.Active : ViewColumn.Beside,
    preview: false,
  });
}

import { basename, join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";

const ROOT = resolve(import.meta.dirname, "../..");

/** Packs an extension, this one by default, into a .vsix in `destination`, and returns its path. */
export async function packExtension(destination: string, extension = ROOT): Promise<string> {
  const packagePath = join(destination, `${basename(extension)}.vsix`);
  await createVSIX({
    cwd: extension,
    packagePath,
    dependencies: false,
    rewriteRelativeLinks: false,
    allowMissingRepository: true,
    allowUnusedFilesPattern: true,
    skipLicense: true,
  });
  return packagePath;
}

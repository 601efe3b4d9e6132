/** Finds the paths under which a tree holds one file. */
import { basename, dirname, join, relative } from "pathe";
import { foldersUnder, holdsUsersCode, MAX_FOLDERS_SEARCHED } from "./call-graph";
import { type Files, isConfigurationFile, isValueFile } from "./files";
import { entryPath } from "./paths";

/** The parent of a folder in no repository may be a home folder. */
const MOST_FOLDERS_BESIDE = 2000;

/** The code and the variable files under one folder. No folder under it is reached through a link. */
class LinkedFiles {
  private readonly folders: readonly string[];
  private readonly links: readonly string[];

  constructor(
    files: Files,
    private readonly top: string,
    limit: number,
  ) {
    this.folders = foldersUnder(files, top, limit, holdsUsersCode);
    this.links = this.folders.flatMap((folder) => {
      // A reader that does not say which are links may have some.
      const { files: names, links = names } = files.list(folder);
      return links.filter(isRead).map((name) => entryPath(folder, name));
    });
  }

  /** Nearest to the top first. */
  pathsTo(real: string, files: Files): string[] {
    const paths = new Set(this.links.filter((link) => files.realPath(link) === real));
    const own = join(this.top, relative(files.realPath(this.top), real));
    const rank = (path: string): number => this.folders.indexOf(dirname(path));
    const name = basename(own);
    if (rank(own) >= 0 && isRead(name) && files.list(dirname(own)).files.includes(name))
      paths.add(own);
    return [...paths].sort((a, b) => rank(a) - rank(b));
  }
}

function isRead(name: string): boolean {
  return isConfigurationFile(name) || isValueFile(name);
}

export function linksInRepository(files: Files, top: string): LinkedFiles {
  return new LinkedFiles(files, top, MAX_FOLDERS_SEARCHED);
}

export function linksBeside(files: Files, parent: string): LinkedFiles {
  return new LinkedFiles(files, parent, MOST_FOLDERS_BESIDE);
}

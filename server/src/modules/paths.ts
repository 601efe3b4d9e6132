import { isAbsolute, join, normalize, relative } from "pathe";

/** The one spelling of an absolute path: with `/`, an upper-case drive letter, and no `/` at its end. */
export function canonical(path: string): string {
  return normalize(path).replace(/(?<=[^:/])\/$/, "");
}

/** Unlike the library's `resolve`, this keeps the two slashes of a network share. */
export function pathFrom(folder: string, path: string): string {
  return canonical(isAbsolute(path) ? path : join(folder, path));
}

/** The path of an entry that a folder lists. Many times quicker than `join`, which checks the whole. */
export function entryPath(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** `/`, a drive or a network share, above which there is no folder. */
export function isTop(folder: string): boolean {
  return /^(\/|[A-Z]:\/|\/\/[^/]+\/[^/]+)$/.test(folder);
}

/** Where a module's source leads, if it is a local path. */
export function localFolder(caller: string, source: string | undefined): string | undefined {
  if (source === undefined || !/^\.\.?([/\\]|$)/.test(source)) return undefined;
  return join(caller, source, ".");
}

/** Such a path has no other spelling. */
const PLAIN_PATH = /^(\/[^/\\.][^/\\]*)+$/;

export function isWithin(folder: string, path: string): boolean {
  if (path.startsWith(entryPath(folder, "")) && !path.includes("..")) return true;
  if (PLAIN_PATH.test(folder) && PLAIN_PATH.test(path)) return path === folder;
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}

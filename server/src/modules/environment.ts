/** What the user's shell tells Terraform, and where that makes it keep a root module's working data. */
import { isAbsolute } from "pathe";
import { canonical, pathFrom } from "./paths";

export type Shell = "posix" | "cmd" | "powershell" | "pwsh";

export interface UserEnvironment {
  /** TF_DATA_DIR, or `.terraform`: absolute, or from each root module. */
  readonly dataFolder: string;
  /** TF_WORKSPACE. */
  readonly workspace?: string;
  /** The one for which commands are quoted. */
  readonly shell: Shell;
}

export const DEFAULT_ENVIRONMENT: UserEnvironment = { dataFolder: ".terraform", shell: "posix" };

export function dataFolderOf({ dataFolder }: UserEnvironment, root: string): string {
  return pathFrom(root, dataFolder);
}

/** A module that `init` has downloaded. */
export interface Installation {
  /** Undefined where the data folder does not lie in it. */
  readonly root: string | undefined;
  /** The names of the calls that it was installed for, with dots between. */
  readonly key: string;
}

export function installationOf(
  { dataFolder }: UserEnvironment,
  folder: string,
): Installation | undefined {
  if (!folder.includes("/modules/")) return undefined;
  for (const data of new Set([DEFAULT_ENVIRONMENT.dataFolder, canonical(dataFolder)])) {
    const isInRoot = !isAbsolute(data) && !data.startsWith("../");
    const marker = `/${data.replace(/^(\.\.\/|\/)+/, "")}/modules/`;
    const at = `/${folder}`.indexOf(marker);
    if (at < 0) continue;
    const [key = ""] = `/${folder}`.slice(at + marker.length).split("/");
    return { root: isInRoot ? folder.slice(0, at - 1) : undefined, key };
  }
  return undefined;
}

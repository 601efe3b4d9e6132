import { basename } from "pathe";
import type { ModuleSource } from "../evaluation/module-instance";
import { type Files, isConfigurationFile } from "../modules/files";
import { Module, readModuleFiles } from "../modules/module";
import type { Project } from "../modules/project";
import { CachedFiles } from "./file-stores";
import type { Host } from "./host";

interface OpenRevision {
  readonly id: string;
  readonly files: Files;
}

/** The revision of each repository that stands for what is deployed. */
export class Baselines {
  private readonly revisions = new Map<string, OpenRevision | undefined>();

  constructor(
    private readonly host: Host,
    private readonly name: string,
  ) {}

  sourceFor(project: Project, folder: string): ModuleSource | undefined {
    const repository = project.boundaryOf(folder);
    if (!this.revisions.has(repository)) this.revisions.set(repository, this.open(repository));
    const revision = this.revisions.get(repository);
    return revision && earlierSource(project, withUntracked(revision.files, project.files));
  }

  /** Looks whether the name now stands for another commit, and returns whether it does. */
  refresh(): boolean {
    let hasMoved = false;
    for (const [repository, known] of this.revisions) {
      const current = this.open(repository);
      if (current?.id === known?.id) continue;
      this.revisions.set(repository, current);
      hasMoved = true;
    }
    return hasMoved;
  }

  private open(repository: string): OpenRevision | undefined {
    const revision = this.host.openRevision(repository, this.name);
    return revision && { id: revision.id, files: new CachedFiles(revision) };
  }
}

/** Variable files and keys are often kept out of git. Their absence from a commit is no edit. */
function withUntracked(committed: Files, current: Files): Files {
  const isInput = (name: string): boolean => !isConfigurationFile(name);
  return {
    read: (path) =>
      committed.read(path) ?? (isInput(basename(path)) ? current.read(path) : undefined),
    realPath: (path) => current.realPath(path),
    list(folder) {
      const { files, folders } = committed.list(folder);
      const untracked = current.list(folder).files.filter(isInput);
      return { files: [...new Set([...files, ...untracked])].sort(), folders };
    },
  };
}

function earlierSource(project: Project, files: Files): ModuleSource {
  return {
    files,
    knowledgeFor: (folder) => project.knowledgeFor(folder),
    boundaryOf: (folder) => project.boundaryOf(folder),
    inputsOf: (folder) => project.inputsOf(folder),
    moduleIn(folder, dialect) {
      // What init has installed is in no commit.
      if (folder.includes("/.terraform/")) return project.moduleIn(folder, dialect);
      // The edit may be the very move from 0.11.
      const sources = readModuleFiles(files, folder);
      const parses = sources.configuration.every((file) => file.isReadable(dialect));
      return new Module(sources, parses ? dialect : "legacy");
    },
  };
}

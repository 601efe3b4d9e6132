import { homedir } from "node:os";
import { dirname, normalize } from "pathe";
import { ModuleInstance } from "../evaluation/module-instance";
import { previewWorkspace } from "../features/plan-preview";
import { previewScenario } from "../features/plan-preview/inputs";
import { type PlanReads, readsOfPlan } from "../features/plan-reads";
import { withVariablesOf } from "../features/plan-review/subject";
import { foldersPlanned } from "../features/plan-setup";
import { varFilesOf } from "../modules/scenario";
import { readPlanFile } from "../node/saved-output";
import type { PreviewInputs } from "../plan/preview";
import { readPlan } from "../plan/reading/plan";
import type { StaleCause } from "../plan/review";
import { knownPartsOf } from "../plan/value-json";
import { isWhollyKnown } from "../values/inspect";
import type { Workspace } from "../workspace/workspace";
import { diskPathOf } from "./documents";
import { Digests, filesRead, type Unsaved } from "./plan-digests";
import type { FingerprintQuery, StalenessQuery, Subject } from "./plan-protocol";

const FROM_ENVIRONMENT = "TF_VAR_";

/** What a plan reads, as it was worked out when the files had this fingerprint. */
interface Survey {
  readonly key: string;
  readonly reads: PlanReads;
  readonly fingerprint: string;
}

/** Tells whether a plan still is that of its files and inputs. */
export class Staleness {
  private readonly digests = new Digests();
  /** The last of each root module, as finding what it reads takes an evaluation. */
  private readonly surveys = new Map<string, Survey>();

  constructor(private readonly workspace: Workspace) {}

  /** Of the files as they are now, with the paths of those whose content counts. */
  record(query: FingerprintQuery): { fingerprint: string; paths: string[] } {
    const { reads, fingerprint } = this.survey(query);
    return { fingerprint, paths: filesRead(reads) };
  }

  causeFor(query: StalenessQuery): StaleCause | null {
    if (this.currentFingerprint(query) !== query.fingerprint) return "files";
    const { current } = query;
    if (current === undefined) return null;
    const isSame = current.folder === query.folder && this.givesSameValues(query, current.inputs);
    return isSame ? null : "inputs";
  }

  private currentFingerprint(query: StalenessQuery): string {
    const last = this.surveys.get(query.folder);
    if (last?.key !== this.keyOf(query)) return this.survey(query).fingerprint;
    const current = this.digests.fingerprintOf(last.reads, this.unsavedIn(query));
    // The plan's own reads stay right for it. Those of an edited module may not be the plan's.
    const isSound = last.fingerprint === query.fingerprint || last.fingerprint === current;
    return isSound ? current : this.survey(query).fingerprint;
  }

  private survey(query: FingerprintQuery): Survey {
    const { workspace } = this;
    const { folder, inputs } = query;
    const varFiles = varFilesOf(previewScenario(workspace, folder, inputs).inputs);
    // Nobody reports changes outside the workspace.
    for (const each of foldersPlanned(workspace.project, folder)) workspace.rereadFolder(each);
    for (const path of varFiles) workspace.rereadFolder(dirname(path));

    const { project } = this.asPlanned(query);
    const reads = readsOfPlan(project, folder, varFiles, normalize(homedir()));
    const fingerprint = this.digests.fingerprintOf(reads, this.unsavedIn(query));
    const survey = { key: this.keyOf(query), reads, fingerprint };
    this.surveys.set(folder, survey);
    return survey;
  }

  private asPlanned({ folder, inputs, savedPlan }: FingerprintQuery): Workspace {
    const scratch = withInputs(this.workspace, { folder, inputs });
    if (savedPlan === undefined) return scratch;
    try {
      return withVariablesOf(readPlan(readPlanFile(normalize(savedPlan))), scratch, folder);
    } catch {
      // The file may have gone since it was opened.
      return scratch;
    }
  }

  private keyOf({ folder, inputs, savedPlan }: FingerprintQuery): string {
    return JSON.stringify([previewScenario(this.workspace, folder, inputs), savedPlan]);
  }

  private unsavedIn({ unsaved }: FingerprintQuery): Unsaved {
    const texts = this.workspace.files.unsaved;
    return new Map(unsaved.map(diskPathOf).map((path) => [path, texts.get(path)]));
  }

  /** To type the value that a variable had anyway changes nothing. */
  private givesSameValues({ folder, inputs }: Subject, current: PreviewInputs): boolean {
    if (JSON.stringify(inputs) === JSON.stringify(current)) return true;
    const valuesWith = (given: PreviewInputs): string => {
      const { project } = withInputs(this.workspace, { folder, inputs: given });
      const root = new ModuleInstance(project, project.module(folder));
      const values = [...root.module.variables.keys()].map((name) => {
        const value = root.input(name);
        const typed = given.variables.findLast((variable) => variable.name === name);
        return isWhollyKnown(value) ? knownPartsOf(value) : { unknown: typed?.text ?? null };
      });
      return JSON.stringify([values, root.scenario.inputs.workspace]);
    };
    return valuesWith(inputs) === valuesWith(current);
  }
}

/** The server inherits the environment that Terraform does. */
export function environmentVariables(): { name: string; text: string }[] {
  return Object.entries(process.env)
    .filter(([key]) => key.startsWith(FROM_ENVIRONMENT))
    .map(([key, text = ""]) => ({ name: key.slice(FROM_ENVIRONMENT.length), text }));
}

/** A copy in which the module has the inputs that a real plan would get. */
function withInputs(workspace: Workspace, { folder, inputs }: Subject): Workspace {
  const scratch = previewWorkspace(workspace, folder, inputs);
  const environment = environmentVariables().map((each) => ({ ...each, flag: FROM_ENVIRONMENT }));
  return scratch.forkAsRoot({
    root: folder,
    inputs: { ...scratch.project.inputsOf(folder), environment },
  });
}

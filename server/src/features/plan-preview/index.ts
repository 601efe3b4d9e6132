import { relative } from "pathe";
import { finish, type Steps } from "../../common/steps";
import { chosenVarFiles, pickableVarFiles } from "../../modules/var-files";
import type { PlanPreview, PreviewInputs } from "../../plan/preview";
import { isSecretVariable } from "../../plan/redaction/source-secrets";
import type { Workspace } from "../../workspace/workspace";
import { previewScenario, previewVariables, previewWorkspace } from "./inputs";
import { Preview } from "./preview";

export { previewWorkspace };

export function planPreviewOf(...subject: Parameters<typeof previewSteps>): PlanPreview {
  return finish(previewSteps(...subject));
}

/** The instant preview of a module under a user's inputs, from nothing or from git's HEAD. */
export function* previewSteps(
  workspace: Workspace,
  folder: string,
  inputs: PreviewInputs,
  options: { readonly isSinceHead: boolean },
): Steps<PlanPreview> {
  const scenario = previewScenario(workspace.project, folder, inputs);
  const preview = new Preview(workspace, scenario, {
    since: options.isSinceHead ? "HEAD" : undefined,
  });
  const { secrets, comparison } = preview;
  const { project, standalone } = comparison.context;
  // What is typed may not parse, and so be no value.
  for (const { name, text } of inputs.variables)
    if (isSecretVariable(standalone, name)) secrets.add(text);

  return {
    review: yield* preview.review(),
    variables: previewVariables(standalone, inputs, secrets),
    varFiles: pickableVarFiles(project, folder).map((path) => ({
      name: relative(folder, path),
      path,
    })),
    varFile: chosenVarFiles(project, folder).at(-1),
    hasRevision: workspace.revisionFor(folder) !== undefined,
  };
}

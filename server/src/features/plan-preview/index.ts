import { relative } from "pathe";
import { Comparison } from "../../analysis/comparison/comparison";
import { finish, type Steps } from "../../common/steps";
import type { ModuleInstance } from "../../evaluation/module-instance";
import type { Module } from "../../modules/module";
import type { Unit } from "../../modules/units";
import { chosenVarFiles, pickableVarFiles } from "../../modules/var-files";
import { dependenciesAmong } from "../../plan/dependencies";
import type { PlanPreview, PreviewInputs } from "../../plan/preview";
import { Secrets } from "../../plan/redaction/secrets";
import {
  addSourceSecrets,
  isSecretArgument,
  isSecretVariable,
} from "../../plan/redaction/source-secrets";
import { sourceReferences } from "../../plan/references/source";
import type { Review, ReviewFinding } from "../../plan/review";
import { SourceMap } from "../../plan/source-map";
import { knownPartsOf } from "../../plan/value-json";
import { familyOf } from "../../rules/rule";
import type { Workspace } from "../../workspace/workspace";
import { Judgement } from "../plan-review/judgement";
import { ownModules, sourceFindings } from "../plan-review/source-findings";
import { editedUnseenCalls, outputChanges } from "./calls-and-outputs";
import { destructionFindings, sharedObjectsIn } from "./collisions";
import { previewVariables, previewWorkspace } from "./inputs";
import { notesOn } from "./notes";
import { Redaction } from "./redaction";
import { withReplacementOrder } from "./replacement-order";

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
  // The rules run last, when the walk has shown which modules there are.
  const scratch: Workspace = previewWorkspace(workspace, folder, inputs, (checked) =>
    whatRuns(checked.module, comparison.current.walk.modules),
  );
  const context = scratch.contextFor(folder);
  const { project, module } = context;
  const revision = scratch.revisionFor(folder);
  const since = options.isSinceHead ? revision : undefined;

  const secrets = new Secrets();
  const comparison = new Comparison(context, {
    scenario: context.standalone.scenario,
    earlier: since,
    secrecy: { hides: isSecretArgument, learn: (secret) => secrets.add(knownPartsOf(secret)) },
  });
  const source = new SourceMap(comparison.current.plain);
  const review = yield* reviewOf(comparison, source, scratch, since && "HEAD");
  yield;

  const { root } = comparison.current;
  addSourceSecrets(secrets, source);
  if (comparison.earlier) addSourceSecrets(secrets, new SourceMap(comparison.earlier.plain));
  // What is typed may not parse, and so be no value.
  for (const { name, text } of inputs.variables)
    if (isSecretVariable(root, name)) secrets.add(text);

  return {
    review: new Redaction(secrets, comparison.notation.numbering).review(review),
    variables: previewVariables(context.standalone, inputs, secrets),
    varFiles: pickableVarFiles(project, module.folder).map((path) => ({
      name: relative(folder, path),
      path,
    })),
    varFile: chosenVarFiles(project, folder).at(-1),
    hasRevision: revision !== undefined,
  };
}

/** It still holds each copy of a secret that has no mark. */
function* reviewOf(
  comparison: Comparison,
  source: SourceMap,
  scratch: Workspace,
  since: string | undefined,
): Steps<Review> {
  const { context } = comparison;
  const references = sourceReferences(source);
  yield;
  const outcomes = comparison.outcomes();
  // The workspace keeps what it finds, for `sourceFindings` below.
  for (const { folder } of ownModules(source).keys()) {
    yield;
    scratch.check(folder);
  }
  yield;
  const unordered = [...outcomes.map(({ change }) => change), ...editedUnseenCalls(comparison)];
  const changes = withReplacementOrder(unordered, source, references);
  const judgement = new Judgement(scratch, source, context.module.folder, []);
  return {
    origin: { kind: "preview", since },
    changes: changes.map((change) => ({ ...change, place: source.placeOf(change.resource) })),
    drift: [],
    outputs: outputChanges(comparison).map((output) => ({
      ...output,
      place: source.placeOf(`output.${output.name}`),
    })),
    checks: [],
    findings: [
      ...destructionFindings(context, outcomes).flatMap((each) => judgement.judge(each) ?? []),
      ...sourceFindings(scratch, source, changes, isAboutWhatRuns),
    ],
    sharedObjects: sharedObjectsIn(context),
    dependencies: dependenciesAmong(changes, references),
    notes: notesOn(comparison, context.project),
  };
}

/** Leaves out the modules and resources that the inputs switch off, which in a shared module are most. */
function whatRuns(module: Module, running: readonly ModuleInstance[]): (unit: Unit) => boolean {
  const instances = running.filter((each) => each.module.folder === module.folder);
  const isOff = (address: string): boolean =>
    instances.every((instance) => {
      const resource = instance.module.resources.get(address);
      return resource !== undefined && instance.instancesOf(resource)?.length === 0;
    });
  return ({ address }) => address === undefined || !isOff(address);
}

/** A suppression may serve a resource that is switched off, and a limit has a note of its own. */
function isAboutWhatRuns({ rule }: Pick<ReviewFinding, "rule">): boolean {
  return familyOf(rule) !== "meta";
}

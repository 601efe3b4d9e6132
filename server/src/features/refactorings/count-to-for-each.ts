import { counterpart } from "../../analysis/scenarios";
import { groupBy } from "../../common/collections";
import { listOf } from "../../common/wording";
import { quoted } from "../../edits/code";
import { MOVED_SINCE, movedText } from "../../edits/migration";
import { keepingColumns } from "../../edits/respelling";
import { type Fix, Rewrite } from "../../edits/rewrite";
import { type Splice, spliceOf } from "../../edits/splice";
import { requireTerraform } from "../../edits/version-bounds";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { PlanModel } from "../../evaluation/module-instance";
import { fieldOf } from "../../knowledge/schema";
import type { Declaration, Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { expressionsBehind } from "../../modules/references";
import { unitsIn } from "../../modules/units";
import { attributeOf, leadingNames } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute } from "../../syntax/tree";
import { markSensitive } from "../../values/inspect";
import { unknownValue, type Value } from "../../values/value";
import type { Workspace } from "../../workspace/workspace";
import {
  refuseInstalled,
  refuseShared,
  refuseShowcased,
  refuseUnreadable,
  refuseWithoutMoved,
} from "../edit-guards";
import { impliedMoves } from "../implied-moves";
import { declarationsOf, type Entity, mentionsOf, reachOf } from "../navigation/entities";
import type { Mention } from "../navigation/mention";
import { placeText, Refusal } from "../refusal";
import { type CountForm, countForm, declassifiedForm } from "./count-form";
import { deploymentsOf } from "./deployments";
import { indexSplices } from "./index-uses";
import { referenceSplices } from "./instance-reads";
import { type CountedDeployment, findKeys, type Keys } from "./keys";

export const COUNT_TITLE = "Convert count to for_each";

/** Marks each attribute that its provider makes sensitive, or may for all we know. */
const WITH_MARKS: PlanModel = {
  lacksRefinements: false,
  attribute({ owner, resource }, name, readBack) {
    const schema = owner.source.schemaOf(owner.module, resource);
    const isMarked = schema ? fieldOf(schema.fields, name)?.sensitive : !readBack && name !== "id";
    const value = readBack ?? unknownValue("apply");
    return isMarked ? markSensitive(value) : value;
  },
};

interface FileSplice extends Splice {
  readonly file: SourceFile;
}

/** For a resource or a module call. Throws a `Refusal` where the plan would not stay as it is. */
export function countToForEach(
  workspace: Workspace,
  module: Module,
  declaration: Declaration,
): Fix {
  const { project } = workspace;
  const { file, block } = declaration;
  const entity = entityOfBlock(module, declaration);
  const { folder, address } = entity;
  const count = convertibleCount(project, entity, declaration);
  const form = countForm(file, count.value);
  const deployments = countedDeployments(workspace, entity, form);
  const isMarked = deployments.some(({ instance }) =>
    mayBeSensitive(evaluate(count.value, instance.scope)),
  );
  const keys = findKeys(isMarked ? declassifiedForm(file, count.value) : form, deployments);
  const onKeys = keyNotes(project, module, count, keys);

  const own = [
    spliceOf(count.name, "for_each"),
    spliceOf(count.value, keys.keying.forEach),
    ...indexSplices(declaration, keys.keying),
  ].map((splice) => ({ ...splice, file }));
  const reach = reachOf(project, entity);
  refuseUnreadable(project, reach, [block.labels.at(-1)?.text ?? address]);
  const references = mentionsOf(project, entity, reach).flatMap((mention) =>
    rewritten(project, mention, keys),
  );

  const rewrite = new Rewrite("modern");
  for (const [each, splices] of groupBy([...own, ...references], (splice) => splice.file))
    rewrite.splice(each, keepingColumns(each, splices, "modern"));
  for (const { resource, text } of impliedMoves(workspace, entity))
    rewrite.insertBelow(resource.file, resource.block, text);
  const moves = keys.moves.map((key, index) =>
    movedText(`${address}[${index}]`, `${address}[${quoted(key)}]`),
  );
  rewrite.insertBelow(file, block, ...moves);
  const notes = [...requireTerraform(rewrite, project.versions(folder), MOVED_SINCE), ...onKeys];
  const changes = rewrite.finish();
  refuseShared(project, folder, changes);
  const title = keys.objection ? `${COUNT_TITLE}, keyed by position` : COUNT_TITLE;
  return { title, safe: false, changes, notes };
}

function countedDeployments(
  workspace: Workspace,
  entity: Entity,
  form: CountForm,
): CountedDeployment[] {
  const { folder, address } = entity;
  const module = workspace.project.module(folder);
  const revision = workspace.revisionFor(folder);
  const earlier = revision?.moduleIn(folder, module.dialect);
  const present = new Set(unitsIn(module).map((unit) => unit.address));
  // The block may have been renamed since.
  const countedTheSame = (earlier ? unitsIn(earlier) : [])
    .filter((unit) => unit.address === address || !present.has(unit.address))
    .some(({ file, item }) => {
      const count = item.kind === "block" ? attributeOf(item, "count") : undefined;
      return count !== undefined && subjectOf(countForm(file, count.value)) === subjectOf(form);
    });
  return deploymentsOf(workspace.project, folder, WITH_MARKS).map((deployment) => ({
    ...deployment,
    deployed: revision && countedTheSame ? counterpart(deployment.instance, revision) : undefined,
  }));
}

/** What is beyond our knowledge may be, such as a remote module's output. */
function mayBeSensitive(count: Value): boolean {
  return count.sensitive === true || (count.kind === "unknown" && count.cause === "opaque");
}

function subjectOf(form: CountForm): string {
  return form.kind === "length" ? form.collection : form.kind;
}

function entityOfBlock({ folder }: Module, { block }: Declaration): Entity {
  const labels = block.labels.map(({ text }) => text).join(".");
  return block.type.text === "module"
    ? { folder, kind: "call", address: `module.${labels}` }
    : { folder, kind: "resource", address: labels };
}

function convertibleCount(project: Project, entity: Entity, { block }: Declaration): Attribute {
  const { folder, address } = entity;
  const count = attributeOf(block, "count");
  refuseInstalled(project, folder, address);
  refuseWithoutMoved(project.versions(folder));
  if (!count || declarationsOf(project, entity).length > 1)
    throw new Refusal(`${address} is declared twice, or changed by an override file.`);
  return count;
}

function rewritten(project: Project, mention: Mention, keys: Keys): FileSplice[] {
  const { file, name, role, reference, origin, address } = mention;
  if (reference === undefined) return [];
  const place = placeText(project, origin, file, name);
  if (role === "moved-from" || role === "moved-to") {
    const [step] = reference.rest;
    if (step?.kind !== "index" || step.key.kind === "number") return [];
    throw new Refusal(`${address} had keys before, says ${place}. Moving back would be a cycle.`);
  }
  const splices = referenceSplices(mention, reference, keys);
  if (splices === undefined || (file.isJson && splices.length > 0))
    throw new Refusal(`The reference at ${place} cannot be rewritten for keys.`);
  return splices.map((splice) => ({ ...splice, file }));
}

/** Only a state knows with which values it was applied. Throws a `Refusal` where all the states are others'. */
function keyNotes(project: Project, module: Module, count: Attribute, keys: Keys): string[] {
  const names = expressionsBehind(module, [count.value])
    .map(leadingNames)
    .flatMap(([prefix, name]) => (prefix === "var" && name ? `var.${name}` : []));
  const notes = keys.objection
    ? [`The positions are the keys, so an element's place still matters. ${keys.objection}`]
    : [];
  if (keys.keying.kind === "optional" || names.length === 0) return notes;
  const variables = listOf([...new Set(names)], "or");
  refuseShowcased(project, module.folder, variables);
  return [
    ...notes,
    `The moved blocks are for the keys ${listOf(keys.moves.map(quoted))}. A state that was last applied with another value of ${variables} needs moves of its own, so read each plan.`,
  ];
}

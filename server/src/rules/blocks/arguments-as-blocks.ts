import { type Body, describeBody, providerBlocksOf } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { formedBodiesIn } from "../../analysis/named-bodies";
import { type JudgedRelease, releaseOf, someReleaseHas } from "../../analysis/releases";
import { type Shape, shapeOfType, UNSURE_SHAPE } from "../../analysis/shapes";
import { groupBy } from "../../common/collections";
import { typeOfField } from "../../evaluation/field-types";
import { readType } from "../../evaluation/variables";
import { fieldOf, isComputedOnly, takesBlocks } from "../../knowledge/schema";
import type { ModuleCall } from "../../modules/module";
import type { Unit } from "../../modules/units";
import { attributeOf, blocksOf, generatedType, META_BLOCKS } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block } from "../../syntax/tree";
import { blockIn } from "./block-names";

/** Terraform's own, for an input whose name it has reserved, and two such names. */
const NO_INPUTS = new Set(["_", "locals", "provider"]);

/** The static and dynamic blocks of one name, where that name is an argument's. */
export interface ArgumentAsBlocks {
  readonly file: SourceFile;
  /** Completes "an argument of". */
  readonly owner: string;
  readonly parent: Block;
  readonly name: string;
  readonly blocks: readonly [Block, ...Block[]];
  /** Of the value that the argument takes. */
  readonly shape: Shape;
  /** Set where this release is only assumed, and an earlier one takes the blocks. */
  readonly onlyIn?: JudgedRelease;
}

/** None on 0.11, which takes a block for a map. */
export function argumentsAsBlocks(unit: Unit, context: ModuleAnalysis): ArgumentAsBlocks[] {
  if (context.isLegacy) return [];
  const call = context.callOf(unit);
  return call
    ? inCall(context, call)
    : formedBodiesIn(unit, context).flatMap((body) => inBody(context, body));
}

function inBody(context: ModuleAnalysis, body: Body): ArgumentAsBlocks[] {
  const { resource, block: parent } = body;
  return byName(providerBlocksOf(body)).flatMap(([name, blocks]) => {
    const field = fieldOf(body.fields, name);
    const isArgument = field?.type !== undefined || field?.form === "objects";
    if (!field || !isArgument || isComputedOnly(field) || blockIn(body, name)) return [];
    const shape = shapeOfType(typeOfField(field));
    const release = releaseOf(context, resource);
    const path = [...body.path, name].join(".");
    const wasBlock = release?.isAssumed && someReleaseHas(context, resource, path, takesBlocks);
    const owner = describeBody(body);
    return {
      file: resource.file,
      owner,
      parent,
      name,
      blocks,
      shape,
      onlyIn: wasBlock ? release : undefined,
    };
  });
}

function inCall(context: ModuleAnalysis, call: ModuleCall): ArgumentAsBlocks[] {
  const { file, block: parent } = call;
  const owner = `module.${call.name}`;
  if (!context.module.isSound(owner)) return [];
  return byName(blocksOf(parent))
    .filter(([name]) => !NO_INPUTS.has(name) && !META_BLOCKS.has(name))
    .map(([name, blocks]) => {
      return { file, owner, parent, name, blocks, shape: inputShape(context, call, name) };
    });
}

function inputShape({ project, module }: ModuleAnalysis, call: ModuleCall, name: string): Shape {
  if (call.folder === undefined) return UNSURE_SHAPE;
  const variable = project.moduleIn(call.folder, module.dialect).variables.get(name);
  const type = variable && attributeOf(variable.block, "type");
  return shapeOfType(type && readType(type.value));
}

function byName(blocks: readonly Block[]): [string, [Block, ...Block[]]][] {
  return [...groupBy(blocks, generatedType)];
}

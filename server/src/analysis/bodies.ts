import { fieldOf, type Fields, type FoundSchema, takesBlocks } from "../knowledge/schema";
import type { Resource } from "../modules/module";
import type { Unit } from "../modules/units";
import { blocksOf, contentOf, generatedType, META_BLOCKS } from "../syntax/query";
import type { Block } from "../syntax/tree";
import { type KnownResource, moduleQuery } from "./module-analysis";

/** A resource or data source, or a provider's block at any depth within one. */
export interface Body {
  readonly resource: Resource;
  readonly schema: FoundSchema | undefined;
  /** Only at the top of a managed resource, which is all that curated facts speak of. */
  readonly known: KnownResource | undefined;
  /** Holds the arguments: for a dynamic block, its `content`. */
  readonly block: Block;
  /** From the resource down to `block`, `dynamic` and `content` too. */
  readonly blocks: readonly Block[];
  /** The types of the nested blocks that lead here. */
  readonly path: readonly string[];
  /** Undefined where the schema is unknown, or has no such block. */
  readonly fields: Fields | undefined;
  readonly parent?: Body;
}

/** None for what is no resource or data source. */
export const bodiesIn = moduleQuery((unit: Unit, context): readonly Body[] => {
  const resource = context.resourceOf(unit);
  if (resource === undefined) return [];
  const known = context.withFacts(resource);
  const schema = known ? known.schema : context.project.schemaOf(context.module, resource);
  const { block } = known ?? resource;
  const blocks = [resource.block];
  return withNested({ resource, schema, known, block, blocks, path: [], fields: schema?.fields });
});

export function withNested(body: Body): Body[] {
  const nested = providerBlocksOf(body).flatMap((written) => {
    const [type, block] = [generatedType(written), contentOf(written)];
    if (block === undefined) return [];
    const field = fieldOf(body.fields, type);
    return withNested({
      ...body,
      parent: body,
      known: undefined,
      block,
      blocks: [...new Set([...body.blocks, written, block])],
      path: [...body.path, type],
      fields: takesBlocks(field) ? field?.fields : undefined,
    });
  });
  return [body, ...nested];
}

/** The static and dynamic blocks in a body, less Terraform's own. */
export function providerBlocksOf({ block, path }: Body): Block[] {
  return blocksOf(block).filter((nested) => path.length > 0 || !META_BLOCKS.has(nested.type.text));
}

/** Such as `aws_instance.web` or `the "ebs_block_device" block of aws_instance.web`. */
export function describeBody({ resource, path }: Pick<Body, "resource" | "path">): string {
  const type = path.at(-1);
  return type === undefined ? resource.address : `the "${type}" block of ${resource.address}`;
}

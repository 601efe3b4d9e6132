import { ownEntry } from "../common/collections";
import { getOrCompute } from "../common/memo";
import {
  type Field,
  fieldAt,
  fieldOf,
  type Fields,
  type ProviderRequest,
  type ResourceSchema,
  type SchemaKind,
} from "./schema";
import { type ProviderJson, readSchema } from "./schema-json";

/** Finds the schemas that the user's own Terraform gave. */
export type InstalledProviders = (request: ProviderRequest) => InstalledProvider | undefined;

/** One provider's part of `terraform providers schema -json`. It is read when it is first needed. */
export class InstalledProvider {
  private json: ProviderJson | undefined;
  private readonly schemas = new Map<string, ResourceSchema | undefined>();
  private readonly merged = new WeakMap<ResourceSchema, ResourceSchema | undefined>();

  constructor(private readonly read: () => ProviderJson) {}

  /** `mined` is the schema of a near release. Its behaviour holds for the fields that are unchanged. */
  schema(kind: SchemaKind, type: string, mined?: ResourceSchema): ResourceSchema | undefined {
    if (mined) return getOrCompute(this.merged, mined, () => this.find(kind, type, mined));
    return getOrCompute(this.schemas, `${kind} ${type}`, () =>
      this.find(kind, type, { fields: {} }),
    );
  }

  types(kind: SchemaKind): string[] {
    return Object.keys(this.schemasOf(kind));
  }

  private schemasOf(kind: SchemaKind): NonNullable<ProviderJson["resource_schemas"]> {
    this.json ??= this.read();
    return (kind === "data" ? this.json.data_source_schemas : this.json.resource_schemas) ?? {};
  }

  private find(kind: SchemaKind, type: string, mined: ResourceSchema): ResourceSchema | undefined {
    const block = ownEntry(this.schemasOf(kind), type)?.block;
    return block && withBehaviour(readSchema(block), mined);
  }
}

function withBehaviour(installed: ResourceSchema, mined: ResourceSchema): ResourceSchema {
  const fields = mergedFields(installed.fields, mined.fields);
  const { identity } = mined;
  const keepsIdentity = identity?.arguments.every((path) => fieldAt(fields, path));
  return {
    ...mined,
    fields,
    deprecated: installed.deprecated,
    isApproximate: undefined,
    identity: keepsIdentity ? identity : undefined,
  };
}

function mergedFields(installed: Fields, mined: Fields | undefined): Fields {
  return Object.fromEntries(
    Object.entries(installed).map(([name, field]) => [
      name,
      mergedField(field, fieldOf(mined, name)),
    ]),
  );
}

function mergedField(installed: Field, mined: Field | undefined): Field {
  const fields = installed.fields && mergedFields(installed.fields, mined?.fields);
  // Nothing shows what the provider does with a field that we have not seen.
  if (!mined || !isUnchanged(installed, mined)) {
    return { ...installed, fields, plannedEarly: installed.computed };
  }
  const stated = Object.entries(installed).filter(([, value]) => value !== undefined);
  const maxItems = installed.form === "block" ? installed.maxItems : mined.maxItems;
  return {
    ...mined,
    ...Object.fromEntries(stated),
    fields,
    maxItems,
    deprecated: installed.deprecated,
  };
}

function isUnchanged(installed: Field, mined: Field): boolean {
  const shapeOf = ({ type, nesting, form }: Field): string => JSON.stringify([type, nesting, form]);
  const useOf = ({ required, optional, computed }: Field): string =>
    // No schema shows that a block is computed.
    [required, optional, installed.form !== "block" && computed].map(Boolean).join();
  // Nor does it show how a field of an object type is used.
  const showsUse = installed.required ?? installed.optional ?? installed.computed;
  return shapeOf(installed) === shapeOf(mined) && (!showsUse || useOf(installed) === useOf(mined));
}

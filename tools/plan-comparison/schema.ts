/** What `terraform providers schema -json` prints. */
export interface SchemaJson {
  readonly provider_schemas?: Readonly<
    Record<string, { readonly resource_schemas?: Readonly<Record<string, { block: BlockJson }>> }>
  >;
}

interface BlockJson {
  readonly attributes?: Readonly<Record<string, AttributeJson>>;
  readonly block_types?: Readonly<Record<string, { nesting_mode: string; block: BlockJson }>>;
}

interface AttributeJson {
  readonly type?: TypeJson;
  readonly nested_type?: BlockJson & { readonly nesting_mode: string };
  readonly sensitive?: boolean;
}

type TypeJson =
  | string
  | readonly ["list" | "set" | "map", TypeJson]
  | readonly ["object", Readonly<Record<string, TypeJson>>];

/** What a provider may do to a value in one place. Nothing is allowed that is not said here. */
export interface Schema {
  /** An argument or a type of block, which the provider may fill in or drop. */
  readonly isArgument?: boolean;
  readonly isBlock?: boolean;
  readonly isPrimitive?: boolean;
  readonly isSet?: boolean;
  readonly isSingleBlock?: boolean;
  readonly isSensitive?: boolean;
  readonly partAt: (key: string | number) => Schema;
}

/** For outputs and arguments of any type, which must be exactly as Terraform evaluated them. */
export const UNTOUCHED: Schema = { partAt: () => UNTOUCHED };

export function resourceSchema(json: SchemaJson, type: string): Schema {
  const providers = Object.values(json.provider_schemas ?? {});
  const [resource] = providers.flatMap((provider) => provider.resource_schemas?.[type] ?? []);
  if (resource === undefined) throw new Error(`No provider has a schema for ${type}.`);
  return blockSchema(resource.block);
}

function blockSchema({ attributes, block_types }: BlockJson): Schema {
  return {
    isBlock: true,
    partAt(name) {
      const attribute = attributes?.[name];
      if (attribute) return attributeSchema(attribute);
      const blocks = block_types?.[name];
      if (blocks === undefined) return UNTOUCHED;
      const isSingleBlock = blocks.nesting_mode === "single";
      return { ...nested(blocks.nesting_mode, blocks.block), isArgument: true, isSingleBlock };
    },
  };
}

function attributeSchema({ type, nested_type, sensitive }: AttributeJson): Schema {
  const schema = nested_type ? nested(nested_type.nesting_mode, nested_type) : typeSchema(type);
  if (schema === UNTOUCHED) return schema;
  return { ...schema, isArgument: true, isSensitive: sensitive };
}

function nested(mode: string, block: BlockJson): Schema {
  if (mode === "single") return blockSchema(block);
  return { isSet: mode === "set", partAt: () => blockSchema(block) };
}

function typeSchema(type: TypeJson | undefined): Schema {
  if (type === undefined || type === "dynamic") return UNTOUCHED;
  if (typeof type === "string") return { ...UNTOUCHED, isPrimitive: true };
  const [kind, inner] = type;
  // An object type is how a provider lets blocks be written as an argument.
  if (kind === "object")
    return { isBlock: true, partAt: (name) => ({ ...typeSchema(inner[name]), isArgument: true }) };
  return { isSet: kind === "set", partAt: () => typeSchema(inner) };
}

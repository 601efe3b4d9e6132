/** Reads the output of `terraform providers schema -json`. */
import type { Field, Fields, Nesting, ResourceSchema, TypeSpec } from "./schema";

export interface SchemaJson {
  readonly provider_schemas?: Readonly<Record<string, ProviderJson>>;
}

export interface ProviderJson {
  readonly resource_schemas?: Readonly<Record<string, { block: BlockJson }>>;
  readonly data_source_schemas?: Readonly<Record<string, { block: BlockJson }>>;
}

export interface BlockJson {
  readonly attributes?: Readonly<Record<string, AttributeJson>>;
  readonly block_types?: Readonly<Record<string, BlockTypeJson>>;
  readonly deprecated?: boolean;
}

interface NestedJson {
  readonly nesting_mode: Nesting | "group";
  readonly min_items?: number;
  readonly max_items?: number;
}

interface BlockTypeJson extends NestedJson {
  readonly block: BlockJson;
}

interface AttributeJson {
  readonly type?: TypeSpec;
  readonly nested_type?: NestedJson & BlockJson;
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
  readonly write_only?: boolean;
  readonly deprecated?: boolean;
}

/** The providers by address. Throws what completes "it ...", where the text is something else. */
export function parseSchemaJson(text: string): Map<string, ProviderJson> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error("is not JSON");
  }
  const providers = isRecord(json) ? json["provider_schemas"] : undefined;
  if (!isRecord(providers)) throw new Error("holds no provider schemas");
  const broken = Object.keys(providers).find((address) => !isProviderJson(providers[address]));
  if (broken !== undefined) throw new Error(`holds no proper schema for ${broken}`);
  return new Map(Object.entries(providers as Record<string, ProviderJson>));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Of a JSON object that may be left out. */
function everyValue(record: unknown, test: (value: Record<string, unknown>) => boolean): boolean {
  if (record === undefined) return true;
  return isRecord(record) && Object.values(record).every((value) => isRecord(value) && test(value));
}

function isProviderJson(provider: unknown): boolean {
  return (
    isRecord(provider) &&
    everyValue(provider["resource_schemas"], hasBlock) &&
    everyValue(provider["data_source_schemas"], hasBlock)
  );
}

function hasBlock({ block }: Record<string, unknown>): boolean {
  return (
    isRecord(block) &&
    everyValue(block["attributes"], () => true) &&
    everyValue(block["block_types"], hasBlock)
  );
}

export function readSchema(block: BlockJson): ResourceSchema {
  return { fields: fieldsOf(block), deprecated: block.deprecated || undefined };
}

function fieldsOf({ attributes = {}, block_types = {} }: BlockJson): Fields {
  return Object.fromEntries([
    ...Object.entries(attributes).map(([name, each]) => [name, attributeField(each)]),
    ...Object.entries(block_types).map(([name, each]) => [name, blockField(each)]),
  ]) as Fields;
}

function attributeField(attribute: AttributeJson): Field {
  const { type = "dynamic", nested_type: nested } = attribute;
  const flags: Field = {
    required: attribute.required || undefined,
    optional: attribute.optional || undefined,
    computed: attribute.computed || undefined,
    sensitive: attribute.sensitive || attribute.write_only || undefined,
    deprecated: attribute.deprecated || undefined,
  };
  if (nested) return { ...flags, ...nestingOf(nested), form: "objects", fields: fieldsOf(nested) };
  return { ...flags, ...shapeOf(type) };
}

/** Terraform lets any list or set of objects be written as blocks. Its type does not say which fields are required. */
function shapeOf(type: TypeSpec): Field {
  const [kind, element] = typeof type === "string" ? [] : type;
  if ((kind !== "list" && kind !== "set") || !isObjectType(element)) return { type };
  const fields = Object.entries(element[1]).map(([name, each]) => [name, shapeOf(each)]);
  return { nesting: kind, form: "either", fields: Object.fromEntries(fields) as Fields };
}

function isObjectType(type: unknown): type is Extract<TypeSpec, { 0: "object" }> {
  return Array.isArray(type) && type[0] === "object";
}

function blockField(type: BlockTypeJson): Field {
  return {
    ...(type.min_items ? { required: true } : { optional: true }),
    deprecated: type.block.deprecated || undefined,
    ...nestingOf(type),
    form: "block",
    fields: fieldsOf(type.block),
  };
}

function nestingOf({ nesting_mode, min_items, max_items }: NestedJson): Field {
  const nesting = nesting_mode === "group" ? "single" : nesting_mode;
  return { nesting, minItems: min_items, maxItems: max_items };
}

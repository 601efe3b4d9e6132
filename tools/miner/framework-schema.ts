/** The schema of a type that is written with the plugin framework, in the form in which its binary would give it. */
import type { Nesting, SchemaKind, TypeSpec } from "../../server/src/knowledge/schema";
import type { BlockJson } from "../../server/src/knowledge/schema-json";
import type { Evaluator } from "./go/evaluator";
import { GoMap, Struct, Unknown, UNKNOWN, type Value } from "./go/values";

type AttributeJson = NonNullable<BlockJson["attributes"]>[string];
type BlockTypeJson = NonNullable<BlockJson["block_types"]>[string];

/** Such as `schema.ListNestedAttribute`: its kind, and whether it is nested. */
const MEMBER = /^schema\.(\w+?)(Nested)?(?:Attribute|Block)$/;
const PRIMITIVES = new Map<string, TypeSpec>([
  ["String", "string"],
  ["Bool", "bool"],
  ["Dynamic", "dynamic"],
  ...["Int32", "Int64", "Float32", "Float64", "Number"].map((kind) => [kind, "number"] as const),
]);
const COLLECTIONS = ["list", "set", "map"] as const;
const FLAGS = ["Required", "Optional", "Computed"];
const OPERATIONS = ["Create", "Read", "Update", "Delete"];

export class FrameworkSchema {
  readonly block: BlockJson;
  /** Some part could not be read, and is left out or has no type. */
  isApproximate = false;

  constructor(
    evaluator: Evaluator,
    private readonly kind: SchemaKind,
    resource: Struct,
  ) {
    const response = new Struct({ name: "resource.SchemaResponse" });
    evaluator.call(evaluator.member(resource, "Schema") ?? null, [UNKNOWN, UNKNOWN, response]);
    this.block = this.bodyOf(response.get("Schema"));
  }

  private bodyOf(holder: Value): BlockJson {
    if (!(holder instanceof Struct)) return this.unread({});
    const body = holder.get("NestedObject") ?? holder;
    if (!(body instanceof Struct)) return this.unread({});
    return {
      attributes: this.entriesOf(body.get("Attributes"), (each) => this.attributeOf(each)),
      block_types: this.entriesOf(body.get("Blocks"), (each) => this.blockOf(each)),
      deprecated: Boolean(holder.get("DeprecationMessage")),
    };
  }

  private entriesOf<Entry>(
    map: Value,
    read: (value: Value) => Entry | undefined,
  ): Record<string, Entry> {
    if (!(map instanceof GoMap)) return map === null ? {} : this.unread({});
    if (map.isOpen) this.isApproximate = true;
    const entries = [...map.entries].flatMap(([name, value]) => {
      const entry = read(value);
      return typeof name === "string" && entry ? [[name, entry] as const] : this.unread([]);
    });
    return Object.fromEntries(entries);
  }

  private attributeOf(member: Value): AttributeJson | undefined {
    const timeouts = this.timeoutsOf(member);
    if (timeouts) return { optional: true, nested_type: { nesting_mode: "single", ...timeouts } };
    if (!(member instanceof Struct)) return undefined;
    const [, kind, nested] = MEMBER.exec(member.type.name) ?? [];
    if (!kind || FLAGS.some((flag) => member.get(flag) instanceof Unknown)) return undefined;
    const shape = nested
      ? { nested_type: { ...this.bodyOf(member), nesting_mode: nestingOf(kind) } }
      : { type: this.typeOf(kind, member.get("ElementType") ?? member.get("AttributeTypes")) };
    return {
      ...shape,
      required: member.get("Required") === true,
      optional: member.get("Optional") === true,
      computed: member.get("Computed") === true,
      sensitive: Boolean(member.get("Sensitive")),
      write_only: Boolean(member.get("WriteOnly")),
      deprecated: Boolean(member.get("DeprecationMessage")),
    };
  }

  private blockOf(member: Value): BlockTypeJson | undefined {
    const timeouts = this.timeoutsOf(member);
    if (timeouts) return { nesting_mode: "single", block: timeouts };
    const kind = member instanceof Struct ? MEMBER.exec(member.type.name)?.[1] : undefined;
    return kind ? { nesting_mode: nestingOf(kind), block: this.bodyOf(member) } : undefined;
  }

  /** The framework's library of timeouts builds these from a list of operations. */
  private timeoutsOf(member: Value): BlockJson | undefined {
    if (!(member instanceof Unknown) || !/^timeouts\.(Block|Attributes)/.test(member.name ?? ""))
      return undefined;
    const options = member.args?.[1];
    const listed = OPERATIONS.filter((name) => options instanceof Struct && options.get(name));
    const usual = this.kind === "data" ? ["Read"] : OPERATIONS;
    const attributes = (listed.length > 0 ? listed : usual).map((name): [string, AttributeJson] => [
      name.toLowerCase(),
      { type: "string", optional: true },
    ]);
    return { attributes: Object.fromEntries(attributes) };
  }

  /** `kind` is such as `Int64` or `List`. `inner` is the type of its elements, or those of its attributes. */
  private typeOf(kind: string, inner: Value): TypeSpec {
    const primitive = PRIMITIVES.get(kind);
    if (primitive) return primitive;
    const collection = COLLECTIONS.find((each) => each === kind.toLowerCase());
    if (collection) return [collection, this.namedType(inner)];
    if (kind !== "Object" || inner === null) return this.unread("dynamic");
    return ["object", this.entriesOf(inner, (each) => this.namedType(each))];
  }

  /** Of `types.StringType`, or `types.ListType{ElemType: ...}`. */
  private namedType(type: Value): TypeSpec {
    const name = type instanceof Struct ? type.type.name : type instanceof Unknown && type.name;
    const kind = /^(?:base)?types\.(\w+)Type$/.exec(name || "")?.[1] ?? "";
    const inner = type instanceof Struct ? (type.get("ElemType") ?? type.get("AttrTypes")) : null;
    return this.typeOf(kind, inner);
  }

  private unread<Stand>(standIn: Stand): Stand {
    this.isApproximate = true;
    return standIn;
  }
}

function nestingOf(kind: string): Nesting {
  return kind.toLowerCase() as Nesting;
}

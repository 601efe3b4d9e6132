/** Turns an evaluated `schema.Resource` into our schema, by the rules with which the SDK presents it to Terraform. */
import type {
  Behaviour,
  Field,
  Fields,
  ResourceSchema,
  TypeSpec,
} from "../../../server/src/knowledge/schema";
import type { Hooks } from "../conditions/executor";
import type { Evaluator } from "../go/evaluator";
import { Closure, GoMap, Struct, Unknown, type Value } from "../go/values";
import { compact, mapValues } from "../records";
import { ValidatorReader } from "../validators/reader";
import { constraintsOf, withResolvedConstraints } from "./constraints";
import { enumOf } from "./enums";
import { hashOmissions } from "./hashes";
import { EarlyPlanning } from "./planning";
import { withConditionalReplacement } from "./replacement";
import { Suppression } from "./suppression";

const PRIMITIVES = new Map<Value, TypeSpec>([
  ["schema.TypeString", "string"],
  ["schema.TypeBool", "bool"],
  ["schema.TypeInt", "number"],
  ["schema.TypeFloat", "number"],
]);
const COLLECTIONS = new Map<Value, "list" | "set" | "map">([
  ["schema.TypeList", "list"],
  ["schema.TypeSet", "set"],
  ["schema.TypeMap", "map"],
]);
const SHAPE_KEYS = ["Type", "Elem", "Required", "Optional", "Computed", "ConfigMode"];
const TIMEOUTS = ["Create", "Default", "Delete", "Read", "Update"];

/** Where a field is. */
interface Place {
  readonly isInAttribute: boolean;
  /** Within an attribute that is only computed, so nothing that it says of a configuration applies. */
  readonly isReadOnly: boolean;
  readonly isPlannedEarly: boolean;
}

export class ResourceReader {
  private readonly planning: EarlyPlanning;
  private readonly suppression: Suppression;
  private readonly validators: ValidatorReader;
  private file: string | undefined;
  private isApproximate = false;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly constantOf: Hooks["constantOf"],
  ) {
    this.suppression = new Suppression(evaluator, constantOf);
    this.validators = new ValidatorReader(evaluator, constantOf);
    this.planning = new EarlyPlanning(evaluator);
  }

  read(resource: Struct): ResourceSchema {
    this.file = resource.site?.file.path;
    this.isApproximate = resource.get("Timeouts") instanceof Unknown;
    const isPlannedEarly = this.planning.attributesSetBy(resource.get("CustomizeDiff"));
    const declared = this.fieldsOf(resource, (name) => ({
      isInAttribute: false,
      isReadOnly: false,
      isPlannedEarly: isPlannedEarly(name),
    }));
    const id: Field = { type: "string", optional: true, computed: true, forceNew: false };
    const fields = withConditionalReplacement(
      withResolvedConstraints(declared),
      resource.get("CustomizeDiff"),
      this.evaluator,
      this.constantOf,
    );
    return compact({
      fields: { id, ...timeoutsOf(resource), ...fields },
      deprecated: flag(resource.get("DeprecationMessage")),
      file: this.file,
      isApproximate: flag(this.isApproximate),
    });
  }

  private fieldsOf(resource: Struct, placeOf: (name: string) => Place): Fields {
    const builder = resource.get("SchemaFunc");
    const schema =
      (builder ? this.evaluator.call(builder, []) : resource.get("Schema")) ?? new GoMap();
    const fields: Record<string, Field> = {};
    if (!(schema instanceof GoMap) || schema.isOpen) this.isApproximate = true;
    for (const [name, each] of schema instanceof GoMap ? schema.entries : []) {
      if (typeof name !== "string") continue;
      if (isReadable(each)) fields[name] = this.fieldOf(each, name, placeOf(name));
      else this.isApproximate = true;
    }
    return mapValues(fields, (field, name) => {
      // google copies labels and annotations into a computed field, which may be the one that has the flag.
      const copy = schema instanceof GoMap ? schema.entries.get(`effective_${name}`) : undefined;
      const isCopyForcing =
        /^(labels|annotations)$/.test(name) &&
        copy instanceof Struct &&
        copy.get("ForceNew") === true;
      return isCopyForcing ? { ...field, forceNew: true } : field;
    });
  }

  private fieldOf(schema: Struct, name: string, place: Place): Field {
    const shape = { ...this.presenceOf(schema), ...this.shapeOf(schema, place) };
    const isSettable = !place.isReadOnly && (shape.required ?? shape.optional);
    const behaviour: Behaviour = compact({
      ...(isSettable && this.behaviourOf(schema, name, shape.fields)),
      plannedEarly: flag(
        Boolean(shape.computed) && (place.isPlannedEarly || schema.get("DefaultFunc")),
      ),
    });
    const hasFacts =
      Object.values(behaviour).some((fact) => fact !== false) ||
      behaviour.default === false ||
      (isSettable && shape.computed);
    return compact({
      ...shape,
      ...(isSettable && limitsOf(schema, shape)),
      sensitive: flag(schema.get("Sensitive") === true || schema.get("WriteOnly") === true),
      deprecated: flag(schema.get("Deprecated")),
      ...behaviour,
      at: hasFacts ? this.locate(schema) : undefined,
    });
  }

  private presenceOf(schema: Struct): Field {
    const computed = flag(schema.get("Computed"));
    if (schema.get("Required") !== true)
      return { optional: flag(schema.get("Optional")), computed };
    return mayGiveValue(schema.get("DefaultFunc")) ? { optional: true } : { required: true };
  }

  private shapeOf(schema: Struct, place: Place): Field {
    const element = schema.get("Elem");
    const nesting = COLLECTIONS.get(schema.get("Type"));
    if (!nesting || nesting === "map" || !isResource(element)) return { type: typeOf(schema) };
    const mode = schema.get("ConfigMode");
    const isOnlyComputed = schema.get("Computed") === true && schema.get("Optional") !== true;
    const isInAttribute =
      place.isInAttribute ||
      mode === "schema.SchemaConfigModeAttr" ||
      (isOnlyComputed && mode !== "schema.SchemaConfigModeBlock");
    const isReadOnly = place.isReadOnly || (isOnlyComputed && isInAttribute);
    const fields = this.fieldsOf(element, () => ({ ...place, isInAttribute, isReadOnly }));
    return { nesting, form: isInAttribute ? "either" : "block", fields };
  }

  private behaviourOf(schema: Struct, name: string, fields: Fields | undefined): Behaviour {
    const element = schema.get("Elem");
    const holders = element instanceof Struct && !fields ? [schema, element] : [schema];
    const forceNew = schema.get("ForceNew");
    const fallback = this.constantOf(schema.get("Default"));
    const isPlain = typeof fallback !== "object";
    const isSetOfBlocks = fields && schema.get("Type") === "schema.TypeSet";
    const normaliser = holders.find(
      (each) => each.get("StateFunc") ?? each.get("DiffSuppressFunc"),
    );
    return {
      forceNew: forceNew instanceof Unknown ? undefined : forceNew === true,
      default: isPlain ? fallback : undefined,
      hasDefaultFunction: flag(schema.get("DefaultFunc") ?? (isPlain ? null : fallback)),
      ...constraintsOf(schema),
      ...enumOf(schema, this.evaluator),
      validator: this.validators.ofSchema(schema, name),
      hashOmits: isSetOfBlocks
        ? hashOmissions(schema.get("Set"), fields, this.evaluator)
        : undefined,
      normalised: normaliser && true,
      // A plan holds no write-only value, and so no change to one.
      sameIf:
        schema.get("WriteOnly") === true
          ? "true"
          : normaliser && this.suppression.sameIf(normaliser),
    };
  }

  private locate({ site }: Struct): string | undefined {
    const location = site?.file.locate(site.node);
    return site?.file.path === this.file ? location?.slice(this.file?.length) : location;
  }
}

function flag(value: Value): true | undefined {
  return value ? true : undefined;
}

function isReadable(schema: Value): schema is Struct {
  return schema instanceof Struct && !SHAPE_KEYS.some((key) => schema.get(key) instanceof Unknown);
}

function isResource(element: Value): element is Struct {
  return element instanceof Struct && element.type.name === "schema.Resource";
}

/** The SDK calls a required field's default function, and shows the field as optional if that gives a value. */
function mayGiveValue(defaultFunction: Value): boolean {
  if (defaultFunction instanceof Unknown) return defaultFunction.args?.[1] !== null;
  return defaultFunction instanceof Closure;
}

function typeOf(schema: Struct): TypeSpec {
  const collection = COLLECTIONS.get(schema.get("Type"));
  if (collection === undefined) return PRIMITIVES.get(schema.get("Type")) ?? "dynamic";
  const element = schema.get("Elem");
  const isSchema = element instanceof Struct && !isResource(element);
  return [collection, isSchema ? typeOf(element) : (PRIMITIVES.get(element) ?? "string")];
}

function limitsOf(schema: Struct, { form, required }: Field): Field {
  const type = schema.get("Type");
  if (type !== "schema.TypeList" && type !== "schema.TypeSet") return {};
  const [least, maxItems] = ["MinItems", "MaxItems"].map((key) => {
    const limit = schema.get(key);
    return typeof limit === "number" && limit > 0 ? limit : undefined;
  });
  if (form !== "block") return { minItems: least, maxItems };
  // An optional block's minimum applies once one is written, so a minimum of 1 says nothing.
  const minItems = least === 1 ? undefined : least;
  return { minItems: required ? (least ?? 1) : minItems, maxItems };
}

function timeoutsOf(resource: Struct): Fields {
  const timeouts = resource.get("Timeouts");
  if (!(timeouts instanceof Struct)) return {};
  const names = TIMEOUTS.filter((name) => timeouts.get(name) !== null);
  const fields = Object.fromEntries(
    names.map((name): [string, Field] => [
      name.toLowerCase(),
      { type: "string", optional: true, forceNew: false },
    ]),
  );
  return {
    timeouts: { optional: true, nesting: "single", form: "block", fields, forceNew: false },
  };
}

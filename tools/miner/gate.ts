/** Holds what was mined against the schema of the real binary, which has the last word. */
import {
  type Field,
  fieldAt,
  fieldOf,
  type Fields,
  isSettable,
  type ResourceSchema,
} from "../../server/src/knowledge/schema";
import { compact, mapFields, mapValues } from "./records";
import { CONSTRAINTS } from "./sdk/constraints";

export interface GateResult {
  /** The binary's resource types and data sources. */
  readonly total: number;
  /** Those that the source's registry has too. The others use the plugin framework. */
  readonly found: number;
  /** Those of them whose whole schema is the same. */
  readonly matched: number;
}

const MIN_FOUND = 0.95;
const MIN_MATCHED = 0.98;

export function passesGate({ total, found, matched }: GateResult): boolean {
  return found >= total * MIN_FOUND && matched >= found * MIN_MATCHED;
}

/** The paths at which the two differ. */
export function differences(mined: Fields = {}, real: Fields = {}, isInType = false): string[] {
  return Object.keys({ ...mined, ...real }).flatMap((name) => {
    const [left, right] = [fieldOf(mined, name), fieldOf(real, name)];
    if (!left || !right || !isAlike(left, right, isInType)) return [name];
    const inner = differences(left.fields, right.fields, isInType || right.form === "either");
    return inner.map((path) => `${name}.${path}`);
  });
}

/** The binary's schema, with what was mined of each field that is alike in both. */
export function overlay(mined: ResourceSchema, real: ResourceSchema): ResourceSchema {
  const fields = withoutLoosePaths(overlayFields(mined.fields, real.fields, false));
  return compact({
    ...mined,
    fields,
    deprecated: real.deprecated ?? mined.deprecated,
    isApproximate: undefined,
  });
}

function overlayFields(mined: Fields | undefined, real: Fields, isInType: boolean): Fields {
  return mapValues(real, (field, name) => {
    const source = fieldOf(mined, name);
    if (!source || !isAlike(source, field, isInType)) return field;
    const holdsType = isInType || field.form === "either";
    const fields = field.fields && overlayFields(source.fields, field.fields, holdsType);
    const keepsHash =
      source.hashOmits && differences(source.fields, field.fields, holdsType).length === 0;
    return compact({
      ...source,
      fields,
      sensitive: field.sensitive ?? source.sensitive,
      deprecated: field.deprecated ?? source.deprecated,
      hashOmits: keepsHash ? source.hashOmits : undefined,
    });
  });
}

/** Compares what the binary shows. Within an attribute's type, that is only the shape. */
function isAlike(mined: Field, real: Field, isInType: boolean): boolean {
  const shown = (field: Field): unknown[] => {
    const shape = [field.type, field.nesting, field.form];
    if (isInType) return shape;
    if (field.form !== "block") return [...shape, field.required, field.optional, field.computed];
    return [
      ...shape,
      field.required && field.minItems,
      isSettable(field) ? field.maxItems : undefined,
    ];
  };
  return JSON.stringify(shown(mined)) === JSON.stringify(shown(real));
}

/** Drops each constraint that names a field which the binary lacks. */
function withoutLoosePaths(root: Fields): Fields {
  return mapFields(root, (field) => {
    const loose = CONSTRAINTS.filter((name) => field[name]?.some((path) => !fieldAt(root, path)));
    return loose.reduce((rest, name) => compact({ ...rest, [name]: undefined }), field);
  });
}

/**
 * A probe is a resource whose state holds a value that its configuration no longer has. All its other
 * arguments are unknown and ignored, so no validation refuses them and they plan nothing.
 */
import {
  type Field,
  fieldOf,
  type Fields,
  isSettable,
  type TypeSpec,
} from "../../server/src/knowledge/schema";

export interface Probe {
  readonly type: string;
  /** Dotted. Each block on the way is written once. */
  readonly path: string;
  /** What the state holds, as JSON. Without it, a sample of the field's type. */
  readonly deployed?: unknown;
  /** What each bool in that sample is. Without it, true. */
  readonly truth?: boolean;
  /** What the configuration has in the value's place. Without it, nothing. */
  readonly written?: string;
}

type Json = Record<string, unknown>;

/** Unknown in a plan, and of no particular type. */
export const UNKNOWN_LOCAL = "locals {\nunknown = jsondecode(timestamp())\n}\n";

/** How many levels of the probed block have their optional fields filled in. */
const FILLED_LEVELS = 2;

/** What else a state must hold, for a provider's own checks of the plan to pass. */
const COMPANIONS: Readonly<Record<string, Json>> = {
  aws_dynamodb_table: { billing_mode: "PAY_PER_REQUEST" },
  aws_lambda_function: { handler: "probe", runtime: "python3.12" },
  aws_lb_target_group: { port: 80, protocol: "HTTP", vpc_id: "probe" },
  azurerm_application_gateway: { sku: [{ name: "WAF_v2", tier: "WAF_v2", capacity: 2 }] },
  azurerm_container_registry: { sku: "Premium" },
  azurerm_redis_cache: { sku_name: "Premium", family: "P", capacity: 1 },
  google_compute_firewall: { source_ranges: ["10.0.0.0/8"] },
  google_sql_database_instance: { database_version: "POSTGRES_16" },
};

export function configurationOf(probe: Probe, name: string, fields: Fields): string {
  const { type, path, written = "" } = probe;
  const ignored: string[] = [];

  function body(own: Fields, [next = "", ...rest]: string[], prefix: string): string {
    const lines = Object.entries(own).flatMap(([other, field]) => {
      const isProbed = other === next || (rest.length === 0 && written.startsWith(`${other} `));
      if (isProbed || !isWritable(prefix + other, field)) return [];
      ignored.push(prefix + other);
      return unknownItem(other, field);
    });
    if (rest.length === 0) return [...lines, written].join("\n");
    const inner = body(fieldOf(own, next)?.fields ?? {}, rest, `${prefix}${next}[0].`);
    return [...lines, `${next} {\n${inner}\n}`].join("\n");
  }

  const text = body(fields, path.split("."), "");
  const lifecycle = `lifecycle {\nignore_changes = [${ignored.join(", ")}]\n}`;
  return `resource "${type}" "${name}" {\n${text}\n${lifecycle}\n}\n`;
}

export function stateOf({ type, path, deployed, truth = true }: Probe, fields: Fields): Json {
  function object(own: Fields, [next = "", ...rest]: string[]): Json {
    const field = fieldOf(own, next) ?? {};
    const value =
      rest.length > 0
        ? [object(field.fields ?? {}, rest)]
        : (deployed ?? sampleOf(field, FILLED_LEVELS, truth));
    return { ...sampleObject(own, 0, true), [next]: value };
  }
  const id = fieldOf(fields, "id") && { id: "probe" };
  const [probed = ""] = path.split(".");
  const { [probed]: _, ...companions } = COMPANIONS[type] ?? {};
  return { ...id, ...object(fields, path.split(".")), ...companions };
}

function isWritable(path: string, field: Field): boolean {
  return field.required === true || (isSettable(field) && path !== "id" && path !== "timeouts");
}

function unknownItem(name: string, { form, fields = {} }: Field): string {
  if (form !== "block") return `${name} = local.unknown`;
  const content = Object.entries(fields)
    .filter(([, field]) => field.required)
    .map(([inner, field]) => unknownItem(inner, field));
  return `dynamic "${name}" {\nfor_each = local.unknown\ncontent {\n${content.join("\n")}\n}\n}`;
}

/** The required fields and, for some levels, the others too. */
function sampleObject(fields: Fields, levels: number, truth: boolean): Json {
  const entries = Object.entries(fields).flatMap(([name, field]): [string, unknown][] => {
    if (field.required || (levels > 0 && !field.sensitive))
      return [[name, sampleOf(field, levels - 1, truth)]];
    return field.form === "block" && field.nesting !== "single" ? [[name, []]] : [];
  });
  return Object.fromEntries(entries);
}

function sampleOf({ type, nesting, fields = {} }: Field, levels: number, truth: boolean): unknown {
  if (type) return sampleOfType(type, truth);
  const element = sampleObject(fields, levels, truth);
  if (nesting === "single") return element;
  return nesting === "map" ? { probe: element } : [element];
}

function sampleOfType(type: TypeSpec, truth: boolean): unknown {
  if (typeof type === "string")
    return { string: "probe", dynamic: "probe", number: 7, bool: truth }[type];
  const sample = (inner: TypeSpec): unknown => sampleOfType(inner, truth);
  if (type[0] === "tuple") return type[1].map(sample);
  if (type[0] === "map") return { probe: sample(type[1]) };
  if (type[0] !== "object") return [sample(type[1])];
  return Object.fromEntries(Object.entries(type[1]).map(([name, each]) => [name, sample(each)]));
}

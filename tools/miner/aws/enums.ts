/** The constants of AWS's SDK for Go, which no repository of the provider holds. botocore has the models that they are made from. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { groupBy } from "../../../server/src/common/collections";
import { condaPrefix } from "../../../test/support/programs";
import { cached } from "../cache";
import { External, Native, Unknown, type Value } from "../go/values";

const BOTOCORE = "1.43.107";
const SERVICE = /^github\.com\/aws\/aws-sdk-go(?:-v2)?\/service\/(\w+)/;
const MODEL = /botocore\/data\/([\w-]+)\/[\d-]+\/service-2\.json(\.gz)?$/;

interface Model {
  readonly metadata: { readonly serviceId: string };
  readonly shapes: Readonly<Record<string, { readonly enum?: readonly string[] }>>;
}

/** By service and name, both as `bare` spells them: a constant's value, or the values of an enum's type. */
type Constants = Record<string, Record<string, string | string[]> | undefined>;

let constants: Constants | undefined;

/** Any other value is given back as it is. */
export function awsConstantOf(value: Value): Value {
  if (Array.isArray(value)) return value.map(awsConstantOf);
  if (value instanceof External) {
    const found = memberOf(value);
    // Calling a type converts to it.
    return Array.isArray(found) ? new Native(([text = null]) => text) : (found ?? value);
  }
  if (!(value instanceof Unknown) || value.args === undefined) return value;
  const [, service, type] = /^(\w+)\.(\w+)_Values$/.exec(value.name ?? "") ?? [];
  if (service && type) return constantIn(service, type) ?? value;
  // A generic function was called on an enum's type, which stands for its values.
  const [argument] = value.args;
  const values = argument instanceof External ? memberOf(argument) : argument;
  if (!Array.isArray(values)) return value;
  if (/^enum\.(Enum)?Values$/.test(value.name ?? "")) return awsConstantOf(values);
  return argument === values ? value : new Unknown(value.name, [values]);
}

function memberOf({ importPath, member }: External): string | string[] | undefined {
  const service = SERVICE.exec(importPath)?.[1];
  return service === undefined ? undefined : constantIn(service, member);
}

function constantIn(service: string, name: string): string | string[] | undefined {
  constants ??= cached("botocore-enums", BOTOCORE, readConstants);
  return constants[service]?.[bare(name)];
}

function readConstants(): Constants {
  const prefix = condaPrefix("botocore", BOTOCORE);
  const found: Constants = {};
  for (const path of readdirSync(prefix, { recursive: true, encoding: "utf8" }).sort()) {
    const [, folder, isPacked] = MODEL.exec(path) ?? [];
    if (folder === undefined) continue;
    const bytes = readFileSync(join(prefix, path));
    const { metadata, shapes } = JSON.parse(String(isPacked ? gunzipSync(bytes) : bytes)) as Model;
    const names = Object.entries(shapes).flatMap(([type, shape]): [string, string | string[]][] =>
      shape.enum
        ? [
            [bare(type), [...shape.enum]],
            ...shape.enum.map((each): [string, string] => [bare(type + each), each]),
          ]
        : [],
    );
    // Two that are spelt alike cannot be told apart.
    const distinct = [...groupBy(names, ([name]) => name).values()].filter(
      ({ length }) => length === 1,
    );
    // The SDK's first version names a package as botocore does its folder, and the second after the id.
    for (const service of [folder, metadata.serviceId])
      found[bare(service)] = Object.fromEntries(distinct.flat());
  }
  return found;
}

function bare(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z0-9]/g, "");
}

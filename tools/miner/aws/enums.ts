/** The constants of AWS's SDK for Go, which no repository of the provider holds. botocore has the models that they are made from. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { condaPrefix } from "../../../test/support/programs";
import { cached } from "../cache";
import { External, Native, type Value } from "../go/values";

const BOTOCORE = "1.43.107";
const SERVICE = /^github\.com\/aws\/aws-sdk-go(?:-v2)?\/service\/(\w+)/;
const MODEL = /botocore\/data\/([\w-]+)\/[\d-]+\/service-2\.json(\.gz)?$/;

interface Model {
  readonly metadata: { readonly serviceId: string };
  readonly shapes: Readonly<Record<string, { readonly enum?: readonly string[] }>>;
}

/** By service and name, both as `bare` spells them: a constant's value, or true for an enum's type. */
type Constants = Record<string, Record<string, string | true> | undefined>;

let constants: Constants | undefined;

/** Any other value is given back as it is. */
export function awsConstantOf(value: Value): Value {
  if (Array.isArray(value)) return value.map(awsConstantOf);
  const service = value instanceof External ? SERVICE.exec(value.importPath)?.[1] : undefined;
  if (service === undefined || !(value instanceof External)) return value;
  constants ??= cached("botocore", BOTOCORE, readConstants);
  const found = constants[service]?.[bare(value.member)];
  // Calling a type converts to it.
  return found === true ? new Native(([text = null]) => text) : (found ?? value);
}

function readConstants(): Constants {
  const prefix = condaPrefix("botocore", BOTOCORE);
  const found: Constants = {};
  for (const path of readdirSync(prefix, { recursive: true, encoding: "utf8" }).sort()) {
    const [, folder, isPacked] = MODEL.exec(path) ?? [];
    if (folder === undefined) continue;
    const bytes = readFileSync(join(prefix, path));
    const { metadata, shapes } = JSON.parse(String(isPacked ? gunzipSync(bytes) : bytes)) as Model;
    const names = Object.entries(shapes).flatMap(([type, shape]): [string, string | true][] =>
      shape.enum
        ? [
            [bare(type), true],
            ...shape.enum.map((each): [string, string] => [bare(type + each), each]),
          ]
        : [],
    );
    // The SDK's first version names a package as botocore does its folder, and the second after the id.
    for (const service of [folder, metadata.serviceId])
      found[bare(service)] = Object.fromEntries(names);
  }
  return found;
}

function bare(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z0-9]/g, "");
}

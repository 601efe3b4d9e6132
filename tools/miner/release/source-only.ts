/** A release that has no binary. */
import { major, minor } from "semver";
import { agreedSchema } from "../../../server/src/knowledge/agreement";
import type { MinedRelease } from "../../../server/src/knowledge/pack";
import type { ResourceSchema } from "../../../server/src/knowledge/schema";
import { withFrameworkBehaviour } from "../framework";
import { differences } from "../gate";
import { byKind, mapValues } from "../records";
import type { Mined } from ".";
import { binaryOf, type Provider, sourceOf } from "./provider";

/** With no binary to compare, this catches a registry that was read only in part. */
const MIN_DOCUMENTED = 0.9;

/** The nearest binary lends it the types of the plugin framework, and shows which types the miner misreads. */
export async function fromSource(provider: Provider, version: string): Promise<Mined> {
  const { schemas: mined, framework, documented } = await sourceOf(provider, version);
  if (Object.keys(mined.resource).length < documented.resource.length * MIN_DOCUMENTED) {
    throw new Error(`${provider.name} ${version} documents many more resources than were found.`);
  }
  const nearest = nearestWithBinary(provider, version);
  if (nearest === undefined) return { schemas: mined };
  const real = binaryOf(provider, nearest.version);
  const reference =
    nearest.basis === "both" ? await sourceOf(provider, nearest.version) : undefined;

  const schemas = byKind((kind) => {
    const types: Record<string, ResourceSchema> = { ...mined[kind] };
    for (const [type, schema] of Object.entries(real[kind])) {
      const [own, compared] = [types[type], reference?.schemas[kind][type]];
      const misread = compared ? differences(compared.fields, schema.fields) : [];
      if (own ? misread.length > 0 : documented[kind].includes(type)) {
        const behaviour = kind === "resource" ? framework[type] : undefined;
        types[type] = withFrameworkBehaviour(borrow(own, schema, misread), behaviour);
      }
    }
    return types;
  });
  return { schemas };
}

/** Takes the arguments that hold a misread path, or all of them, loosely from another release's binary. */
function borrow(
  own: ResourceSchema | undefined,
  real: ResourceSchema,
  misread: readonly string[],
): ResourceSchema {
  const loose = agreedSchema(own, real)?.fields ?? {};
  const isRead = (name: string): boolean => !misread.some((path) => path.split(".")[0] === name);
  const fields = mapValues(
    loose,
    (field, name) => (isRead(name) ? own?.fields[name] : undefined) ?? field,
  );
  return { ...own, fields, isApproximate: true };
}

function nearestWithBinary({ releases }: Provider, version: string): MinedRelease | undefined {
  const distance = (release: MinedRelease): number =>
    Math.abs(minor(release.version) - minor(version));
  return releases
    .filter((each) => each.basis !== "source" && major(each.version) === major(version))
    .sort((left, right) => distance(left) - distance(right))[0];
}

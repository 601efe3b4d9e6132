/** In Azure the client chooses a resource's address, so the id is made from the arguments. */
import type { MinedIdentity } from "../../../server/src/knowledge/schema";
import { takesContext } from "./calls";
import { OPAQUE } from "./flow";
import { identityOf, namesOf, type ResourceCode } from "./resource";
import { storedId } from "./set-id";
import type { Intrinsics } from "./trace";

/** An id that is read back is that of the object asked for. Any other answer is the server's own. */
const LOOKUP = /^([Gg]et|[Ff]ind|BaseUri)|(?<!Create\w*)Get(\w*)$/;

const intrinsics: Intrinsics = (call, _path, tracer) => {
  if (!takesContext(call)) return undefined;
  return LOOKUP.test(call.name) ? tracer.traceAll(call.arguments) : OPAQUE;
};

export function azurermIdentity({ fields, create }: ResourceCode): MinedIdentity | undefined {
  const id = create && storedId(create, intrinsics);
  const identity = id && identityOf(id.flow, fields, () => true);
  if (!id || !identity) return undefined;
  return {
    ...identity,
    caseInsensitive: caseInsensitive(namesOf(identity)),
    secondCreate: secondCreate(id.within.node.text),
    at: id.at,
  };
}

/** Resource Manager ignores the case of groups and of what they hold directly. Deeper, each service decides. */
function caseInsensitive(names: readonly string[]): string[] | undefined {
  if (!names.includes("resource_group_name")) return undefined;
  return names.length === 2 && names.includes("name") ? [...names] : ["resource_group_name"];
}

function secondCreate(code: string): MinedIdentity["secondCreate"] {
  // Before 2.0.0 the guard is off unless an environment variable turns it on.
  const isGuardOptIn = /ShouldResourcesBeImported|requireResourcesToBeImported/.test(code);
  if (/ImportAsExists|ResourceRequiresImport/.test(code) && !isGuardOptIn) return "fails";
  return /\.\w*CreateOrUpdate\w*\(ctx/.test(code) ? "overwrites" : undefined;
}

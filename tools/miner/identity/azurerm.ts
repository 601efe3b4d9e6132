/** In Azure the client chooses a resource's address, so the id is made from the arguments. */
import type { MinedIdentity } from "../../../server/src/knowledge/schema";
import type { Declaration } from "../go/source";
import { callsIn, takesContext } from "./calls";
import { type Flow, join, OPAQUE } from "./flow";
import { identityOf, namesOf, type ResourceCode } from "./resource";
import { storedId } from "./set-id";
import { type Intrinsics, Tracer } from "./trace";

/** These answer with the object that was asked for, or where to find it. Any other answer is the server's own. */
const LOOKUP = /^([Gg]et|[Ff]ind|BaseUri|EndpointFor)|Get$/;
const GUARD = /ImportAsExists\w*Error|ResourceRequiresImport/;

const intrinsics: Intrinsics = (call, _path, tracer) => {
  if (!takesContext(call)) return undefined;
  return LOOKUP.test(call.name) ? tracer.traceAll([call.receiver, ...call.arguments]) : OPAQUE;
};

export function azurermIdentity({ fields, create }: ResourceCode): MinedIdentity | undefined {
  const id = create && storedId(create, intrinsics);
  if (create === undefined || id === undefined) return undefined;
  const code = id.within.node.text;
  const flow = join([id.flow.isOpaque ? guardedId(create) : id.flow, checkedAddress(create)]);

  // Code behind a feature flag reads the arguments of another major version.
  const isFlagged = /features\.\w+PointOh/.test(code);
  const names = flow.arguments.filter((name) => !isFlagged || name in fields);
  const identity = identityOf({ ...flow, arguments: names }, fields, () => true);
  return (
    identity && {
      ...identity,
      caseInsensitive: caseInsensitive(namesOf(identity)),
      secondCreate: secondCreate(code),
      at: id.at,
    }
  );
}

/** The id that Create refuses to make a second time. */
function guardedId(create: Declaration): Flow {
  const guards = callsIn(create.node).filter((call) => GUARD.test(call.name));
  const tracer = new Tracer(create.file, intrinsics);
  const flows = guards.map(({ node, arguments: [, id] }) => {
    return tracer.guarded(tracer.trace(id), node, create.node);
  });
  const flow = join(flows);
  return flow.arguments.length > 0 ? flow : OPAQUE;
}

/** The guard may look at a longer address than the id, such as one with an API's revision. */
function checkedAddress({ node, file }: Declaration): Flow {
  const tracer = new Tracer(file, intrinsics);
  const checks = callsIn(node).filter(
    (call) => takesContext(call) && call.node.parent?.parent?.text.startsWith("existing, err"),
  );
  return join(checks.map((call) => tracer.trace(call.node)).filter((flow) => !flow.isOpaque));
}

/** Resource Manager ignores the case of groups and of what they hold directly. Deeper, each service decides. */
function caseInsensitive(names: readonly string[]): string[] | undefined {
  if (!names.includes("resource_group_name")) return undefined;
  return names.length === 2 && names.includes("name") ? [...names] : ["resource_group_name"];
}

function secondCreate(code: string): MinedIdentity["secondCreate"] {
  // Before 2.0.0 the guard is off unless an environment variable turns it on.
  const isGuardOptIn = /ShouldResourcesBeImported|requireResourcesToBeImported/.test(code);
  if (GUARD.test(code) && !isGuardOptIn) return "fails";
  return /\.\w*CreateOrUpdate\w*\(ctx/.test(code) ? "overwrites" : undefined;
}

/** Many AWS ids are chosen by the server, and many of the rest leave out the parent. */
import { type Field, fieldOf, type MinedIdentity } from "../../../server/src/knowledge/schema";
import type { Declaration } from "../go/source";
import { stringOf } from "../go/syntax";
import { type Call, callsIn, takesContext } from "./calls";
import { type Flow, fromArguments, join, needing, OPAQUE } from "./flow";
import { identityOf, type ResourceCode } from "./resource";
import { GETTERS, isResourceData } from "./resource-data";
import { storedId } from "./set-id";
import type { Intrinsics, Path, Tracer } from "./trace";

const CONTENT = /(policy|policies|document)$|password|^final_snapshot/;

const intrinsics: Intrinsics = (call, path, tracer) => {
  const isNameOrPrefix = call.receiver?.text === "create" && /^Name(WithSuffix)?$/.test(call.name);
  if (isNameOrPrefix) return needing(tracer.trace(call.arguments[0]));
  return takesContext(call) || isRequest(call) ? echoOf(call, path, tracer) : undefined;
};

export function awsIdentity(resource: ResourceCode): MinedIdentity | undefined {
  const id = resource.create && storedId(resource.create, intrinsics);
  if (id === undefined) return undefined;
  const flow = join([id.flow, lookupArguments(resource)]);
  const identity = identityOf(flow, resource.fields, mayBeLeftOut);
  return identity && { ...identity, secondCreate: secondCreate(id.within), at: id.at };
}

export function mayBeLeftOut(name: string, field: Field): boolean {
  return (
    (!field.computed && name !== "name") || /(account|catalog)_id$|_region$|_owner$/.test(name)
  );
}

/** An answer's `Repository.RepositoryName` repeats the request's `RepositoryName`. */
function echoOf(call: Call, path: Path, tracer: Tracer): Flow {
  const field = path.at(-1);
  if (field === undefined) return OPAQUE;
  const requests = isRequest(call) ? [call] : callsIn(call.node).filter(isRequest);
  // The id in such a request is the parent's, and that in the answer is the new object's.
  if (field.endsWith("Id") && requests.some(({ name }) => name.startsWith("Allocate")))
    return OPAQUE;
  const sent = join(requests.map((request) => tracer.trace(request.arguments.at(-1), [field])));
  return sent.arguments.length === 1 ? needing(sent) : OPAQUE;
}

/** What Read and Delete need besides the id, to find the object. */
function lookupArguments({ fields, read, delete: remove }: ResourceCode): Flow {
  const names = [read, remove]
    .flatMap((code) => callsIn(code?.node))
    .filter((call) => GETTERS.test(call.name) && isResourceData(call.receiver))
    .flatMap((call) => stringOf(call.arguments[0]) ?? []);
  return fromArguments(names.filter((name) => canLocate(name, fieldOf(fields, name))));
}

/** They also read switches such as `force_destroy`, and documents that they compare with the remote ones. */
function canLocate(name: string, field: Field | undefined): boolean {
  if (field === undefined || CONTENT.test(name)) return false;
  if (field.required) return true;
  return field.type === "string" && (!field.optional || field.forceNew === true);
}

function secondCreate({ node }: Declaration): MinedIdentity["secondCreate"] {
  const [request] = callsIn(node).filter(isRequest);
  return /^(Put|Set|Update|Modify)/.test(request?.name ?? "") ? "overwrites" : undefined;
}

function isRequest({ receiver }: Call): boolean {
  return /^\w*([cC]onn|client)$/.test(receiver?.text ?? "");
}

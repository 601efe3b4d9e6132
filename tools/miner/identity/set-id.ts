/** What the id that a Create function stores is made from. */
import type { Declaration } from "../go/source";
import type { Node } from "../go/syntax";
import { calleeOf, callsIn } from "./calls";
import { type Flow, join, OPAQUE } from "./flow";
import { isResourceData } from "./resource-data";
import { type Intrinsics, Tracer } from "./trace";

export interface StoredId {
  readonly flow: Flow;
  /** The function that stores it: Create, or one that Create hands its work to. */
  readonly within: Declaration;
  readonly at: string;
}

const MAX_HANDOVERS = 2;

export function storedId(create: Declaration, intrinsics: Intrinsics): StoredId | undefined {
  return search(create.node, new Tracer(create.file, intrinsics));
}

function search(body: Node, tracer: Tracer): StoredId | undefined {
  const calls = callsIn(body);
  const stores = calls.filter(
    ({ name, receiver, arguments: [id] }) =>
      /^SetI[dD]$/.test(name) && isResourceData(receiver) && id?.text !== '""',
  );
  const [first] = stores;
  if (first) {
    const ids = new Set(stores.map((store) => store.arguments[0]?.text));
    const flows = stores.map(({ node, arguments: [id] }) => {
      const flow = id ? tracer.trace(id) : OPAQUE;
      return ids.size > 1 ? tracer.guarded(flow, node, body) : flow;
    });
    const within = { node: body, file: tracer.file };
    return { flow: join(flows), within, at: tracer.file.locate(first.node) };
  }

  if (tracer.depth >= MAX_HANDOVERS) return undefined;
  for (const call of calls.filter((each) => each.arguments.some(isResourceData))) {
    const callee = call.name.endsWith("Read") ? undefined : calleeOf(call, tracer.file);
    const found = callee && search(callee.node, tracer.enter(call, callee.file));
    if (found) return found;
  }
  return undefined;
}

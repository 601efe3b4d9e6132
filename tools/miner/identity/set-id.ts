/** What the id that a Create function stores is made from. */
import type { Declaration } from "../go/source";
import type { Node } from "../go/syntax";
import { type Call, calleeOf, callsIn } from "./calls";
import { type Flow, join } from "./flow";
import { guardsOf } from "./guards";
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
  const stores = calls.filter(isStore);
  // A function that stores an id itself may still leave one case to another, and return early.
  const helpers = calls.filter((call) => stores.length === 0 || isEarlyReturn(call, body));
  const ids = [
    ...stores.map((call) => ({ call, id: storedBy(call, body, tracer) })),
    ...helpers.flatMap((call) => {
      const id = handedOver(call, tracer);
      return id ? [{ call, id }] : [];
    }),
  ];

  const isChoice = new Set(ids.map(({ call }) => call.node.text)).size > 1;
  const flows = ids.map(({ call, id }) =>
    isChoice ? tracer.guarded(id.flow, call.node, body) : id.flow,
  );
  return ids[0] && { ...ids[0].id, flow: join(flows) };
}

function isStore({ name, receiver, arguments: [id] }: Call): boolean {
  return /^SetI[dD]$/.test(name) && isResourceData(receiver) && id?.text !== '""';
}

function storedBy({ node, arguments: [id] }: Call, body: Node, tracer: Tracer): StoredId {
  const { file } = tracer;
  return { flow: tracer.trace(id), within: { node: body, file }, at: file.locate(node) };
}

function isEarlyReturn({ node }: Call, body: Node): boolean {
  const statement = node.parent?.parent;
  return statement?.type === "return_statement" && guardsOf(statement, body).length > 0;
}

function handedOver(call: Call, tracer: Tracer): StoredId | undefined {
  if (tracer.depth >= MAX_HANDOVERS || /Read$|Delete$/.test(call.name)) return undefined;
  const callee = call.arguments.some(isResourceData) ? calleeOf(call, tracer.file) : undefined;
  return callee && search(callee.node, tracer.enter(call, callee.file));
}

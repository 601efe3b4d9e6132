export type Successors<Node> = (node: Node) => readonly Node[];

interface Visit<Node> {
  readonly node: Node;
  readonly order: number;
  readonly successors: readonly Node[];
  next: number;
  /** The earliest visit that it leads back to. */
  low: number;
  isOpen: boolean;
}

/**
 * The sets of nodes that all lead to each other, among those that `starts` lead to. A node alone counts
 * if it leads to itself. This is Tarjan's algorithm, without recursion, as a chain may be long.
 */
export function cyclicComponents<Node>(
  starts: Iterable<Node>,
  successorsOf: Successors<Node>,
): Node[][] {
  const visits = new Map<Node, Visit<Node>>();
  const open: Visit<Node>[] = [];
  const path: Visit<Node>[] = [];
  const components: Node[][] = [];
  const enter = (node: Node): void => {
    const order = visits.size;
    const visit = {
      node,
      order,
      successors: successorsOf(node),
      next: 0,
      low: order,
      isOpen: true,
    };
    visits.set(node, visit);
    open.push(visit);
    path.push(visit);
  };
  const leave = (visit: Visit<Node>): void => {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.low = Math.min(parent.low, visit.low);
    if (visit.low < visit.order) return;
    const members = open.splice(open.lastIndexOf(visit));
    for (const member of members) member.isOpen = false;
    if (members.length > 1 || visit.successors.includes(visit.node))
      components.push(members.map(({ node }) => node));
  };
  for (const start of starts) {
    if (!visits.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const successor = visit.successors[visit.next];
      visit.next += 1;
      const known = successor === undefined ? undefined : visits.get(successor);
      if (successor === undefined) leave(visit);
      else if (known === undefined) enter(successor);
      else if (known.isOpen) visit.low = Math.min(visit.low, known.order);
    }
  }
  return components;
}

/** The nodes on a shortest way from `start` back to itself, `start` first. Empty where there is none. */
export function shortestCycle<Node>(start: Node, successorsOf: Successors<Node>): Node[] {
  const cameFrom = new Map<Node, Node | undefined>([[start, undefined]]);
  for (const node of cameFrom.keys()) {
    const successors = successorsOf(node);
    if (successors.includes(start)) {
      const cycle: Node[] = [];
      for (let at: Node | undefined = node; at !== undefined; at = cameFrom.get(at)) cycle.push(at);
      return cycle.reverse();
    }
    for (const successor of successors) if (!cameFrom.has(successor)) cameFrom.set(successor, node);
  }
  return [];
}

import { groupBy } from "../../../server/src/common/collections";
import { withoutKeys } from "../../../server/src/plan/reading/addresses";
import type { Change, Dependency, Review, ReviewFinding } from "../../../server/src/plan/review";
import { byDanger, findingsByAddress } from "../../../server/src/plan/summary";

/** A resource with all its instances. */
export interface GraphNode {
  readonly resource: string;
  /** Empty in the root module. It has its keys where all the changes lie in one instance of it. */
  readonly module: string;
  /** The address within the module. */
  readonly local: string;
  /** The most dangerous first. */
  readonly changes: readonly [Change, ...Change[]];
  readonly findings: readonly ReviewFinding[];
  /** The filter leaves it out, and it is drawn only as the neighbour of one that passes. */
  readonly isContext: boolean;
}

export interface ResourceGraph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly Dependency[];
  readonly leftOut: { readonly nodes: number; readonly edges: number };
  /** The drawn resources that need more than the review lists. */
  readonly incomplete: readonly string[];
}

/** A layout's cost grows much faster than its graph, and so does a reader's. */
export const MOST_NODES = 80;
export const MOST_EDGES = 160;

/** The selected resources that change, with their neighbours, the most dangerous first. */
export function resourceGraph(whole: Review, selected: Review): ResourceGraph {
  const all = nodesOf(whole, new Set(selected.changes.map(({ resource }) => resource)));
  const links = whole.dependencies.filter(
    ({ resource, needs }) => resource !== needs && all.has(resource) && all.has(needs),
  );
  const neighbours = new Map([...all.keys()].map((resource) => [resource, [] as string[]]));
  for (const { resource, needs } of links) {
    neighbours.get(resource)?.push(needs);
    neighbours.get(needs)?.push(resource);
  }
  // Each is followed by its neighbours, so that a cut leaves a graph rather than loose boxes.
  const wanted = new Set(
    [...all.values()]
      .filter(({ isContext }) => !isContext)
      .flatMap(({ resource }) => [resource, ...(neighbours.get(resource) ?? [])]),
  );
  const kept = keptOf(wanted, all);
  const between = withoutShortcuts(
    links.filter(({ resource, needs }) => kept.has(resource) && kept.has(needs)),
  );
  const edges = between.slice(0, MOST_EDGES);
  const incomplete = links.filter(({ resource, isOfMore }) => isOfMore && kept.has(resource));
  return {
    nodes: [...all.values()].filter(({ resource }) => kept.has(resource)),
    edges,
    leftOut: { nodes: wanted.size - kept.size, edges: between.length - edges.length },
    incomplete: [...new Set(incomplete.map(({ resource }) => resource))],
  };
}

/** Drops each arrow that a longer way implies, as `terraform graph` does. */
function withoutShortcuts(edges: readonly Dependency[]): Dependency[] {
  const needsOf = new Map<string, Set<string>>();
  for (const { resource, needs } of edges) {
    needsOf.set(resource, (needsOf.get(resource) ?? new Set<string>()).add(needs));
  }
  return edges.filter(({ resource, needs }) => {
    // Each is taken out before the next is judged, or a cycle would lose all of its arrows.
    needsOf.get(resource)?.delete(needs);
    const reached = new Set([resource]);
    for (const next of reached) needsOf.get(next)?.forEach((further) => reached.add(further));
    if (reached.has(needs)) return false;
    needsOf.get(resource)?.add(needs);
    return true;
  });
}

/** Half of the room goes to the most dangerous, whatever neighbours the first of them has. */
function keptOf(wanted: ReadonlySet<string>, all: ReadonlyMap<string, GraphNode>): Set<string> {
  const chosen = [...all.values()].filter(({ isContext }) => !isContext);
  const foremost = chosen.slice(0, MOST_NODES / 2).map(({ resource }) => resource);
  return new Set([...new Set([...foremost, ...wanted])].slice(0, MOST_NODES));
}

function nodesOf(review: Review, selected: ReadonlySet<string>): Map<string, GraphNode> {
  const findingsAt = findingsByAddress(review.findings);
  const changing = review.changes.filter(({ action }) => action !== "no-op").sort(byDanger);
  const instances = groupBy(changing, ({ resource }) => resource);
  return new Map(
    [...instances].map(([resource, changes]) => {
      const findings = changes.flatMap(({ address }) => findingsAt.get(address) ?? []);
      return [
        resource,
        { resource, ...namesOf(changes), changes, findings, isContext: !selected.has(resource) },
      ];
    }),
  );
}

function namesOf(changes: GraphNode["changes"]): Pick<GraphNode, "module" | "local"> {
  const [{ resource, module }] = changes;
  const path = withoutKeys(module);
  const local = resource.startsWith(`${path}.`) ? resource.slice(path.length + 1) : resource;
  const instances = new Set(changes.map((change) => change.module)).size;
  return { module: instances === 1 ? module : `${path} (${instances} instances)`, local };
}

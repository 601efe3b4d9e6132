/** What an edit can reach under one root module, by the references alone. */
import { groupBy } from "../../common/collections";
import { cyclicComponents } from "../../common/graph";
import { ModuleInstance } from "../../evaluation/module-instance";
import { reachable } from "../../modules/call-graph";
import type { Project } from "../../modules/project";
import type { Scenario } from "../../modules/scenario";
import { unitsIn } from "../../modules/units";
import { withoutKeys } from "../../plan/reading/addresses";
import { type Reference, waitsAmong } from "../../plan/references/outline";
import { providerReferences, sourceReferences } from "../../plan/references/source";
import { SourceMap } from "../../plan/source-map";

export class Reach {
  /** Something on a cycle that only the code after the edit has. */
  readonly newCycle: string | undefined;
  /** The same, if each output of a module that is not installed waits for all its inputs. */
  readonly likelyNewCycle: string | undefined;
  /** Addresses with no keys. Undefined where it may reach anything. */
  private readonly reached: ReadonlySet<string> | undefined;

  /** `editsValues` says that it changes a file that is not code, such as a variable file. */
  constructor(before: Project, after: Project, scenario: Scenario, editsValues: boolean) {
    const sourceIn = (project: Project): SourceMap =>
      new SourceMap(new ModuleInstance(project, project.module(scenario.root), { scenario }));
    const [old, current] = [sourceIn(before), sourceIn(after)];
    const references = sourceReferences(current);
    const gained = (waitsIn: (source: SourceMap) => Reference[]): string | undefined => {
      const cycle = cycleIn(waitsIn(current));
      return cycle && !cycleIn(waitsIn(old)) ? cycle : undefined;
    };
    const sure = (source: SourceMap): Reference[] => [
      ...(source === current ? references : sourceReferences(source)),
      ...providerReferences(source),
    ];
    this.newCycle = gained(sure);
    const hasUnseen = unseenCallsIn(current).length > 0;
    this.likelyNewCycle = hasUnseen
      ? gained((each) => throughUnseenCalls(sure(each), each))
      : undefined;

    const edited = [...editedIn(old, current), ...editedIn(current, old)];
    if (editsValues || !edited.every((address) => address !== undefined)) return;
    const readers = groupBy(waitsAmong(references), ([, to]) => to);
    const isInEditedCall = (node: string): boolean =>
      edited.some((address) => node.startsWith(`${address}.`));
    const starts = [...edited, ...references.flat().filter(isInEditedCall)];
    this.reached = new Set(
      reachable(starts, (node) => (readers.get(node) ?? []).map(([from]) => from)),
    );
  }

  get isUnbounded(): boolean {
    return this.reached === undefined;
  }

  has({ prefix }: ModuleInstance, address: string | undefined): boolean {
    return this.reached?.has(withoutKeys(prefix + address)) ?? true;
  }
}

/** The declarations that the other side lacks as they are. One with no address, such as `moved`, may bear on any. */
function editedIn(one: SourceMap, other: SourceMap): (string | undefined)[] {
  return [...one.modules].flatMap(([prefix, { module }]) => {
    const counterpart = other.modules.get(prefix)?.module;
    const units = counterpart ? unitsIn(counterpart) : [];
    const [same, texts] = [new Set(units), new Map(units.map((unit) => [unit.key, unit]))];
    return unitsIn(module)
      .filter((unit) => !same.has(unit) && texts.get(unit.key)?.text !== unit.text)
      .map(({ address }) => address && prefix + address);
  });
}

/** Their prefixes. */
function unseenCallsIn({ modules }: SourceMap): string[] {
  return [...modules]
    .flatMap(([prefix, { module }]) =>
      module.calls.keys().map((name) => `${prefix}module.${name}.`),
    )
    .filter((prefix) => !modules.has(prefix));
}

/** Makes one node of all that lies within such a call. */
function throughUnseenCalls(references: readonly Reference[], source: SourceMap): Reference[] {
  const calls = unseenCallsIn(source);
  const nodeOf = (node: string): string =>
    calls.find((prefix) => node.startsWith(prefix))?.slice(0, -1) ?? node;
  return references.map(([from, to]) => [nodeOf(from), nodeOf(to)]);
}

/** Something that lies on a cycle of references, if there is one. */
function cycleIn(references: readonly Reference[]): string | undefined {
  const waits = waitsAmong(references).filter(([from, to]) => from !== to);
  const needs = groupBy(waits, ([from]) => from);
  const next = (node: string): string[] => (needs.get(node) ?? []).map(([, to]) => to);
  const cyclic = new Set(cyclicComponents(needs.keys(), next).flat());
  return [...needs.keys()].find((each) => !each.endsWith(")") && cyclic.has(each));
}

/** The cycles in Terraform's graph of a module. In that, each input and output of a call is a node of its own. */
import { groupBy } from "../../common/collections";
import { cyclicComponents, shortestCycle } from "../../common/graph";
import { getOrCompute, memoised } from "../../common/memo";
import { splitAddress } from "../../modules/addresses";
import {
  configurationNameOf,
  configurationUsedBy,
  configuredIn,
  passedBy,
} from "../../modules/configurations";
import { CALL_META_NAMES } from "../../modules/interface";
import type { Module, ModuleCall } from "../../modules/module";
import { isInEffect, namesUsedIn, type NameUse } from "../../modules/names-used";
import { statedSource } from "../../modules/requirements";
import { configurationNamedBy, keyOf, unquoted } from "../../modules/static-addresses";
import { type Unit, unitsIn } from "../../modules/units";
import { attributeOf, attributesOf, blocksOf, leadingNames } from "../../syntax/query";
import type { Place } from "../../syntax/source-file";
import type { Block, Step } from "../../syntax/tree";
import { contains } from "../../syntax/walk";
import { folderCalledBy } from "../callees";
import type { ModuleAnalysis } from "../module-analysis";

/** One step of a cycle: a node, and where it refers to the next. */
export interface Link {
  readonly address: string;
  /** Undefined where no reference makes the step, as from a resource to its provider. */
  readonly reference: Place | undefined;
}

/** A module at one path of calls. */
interface Level {
  readonly prefix: string;
  /** Undefined for one that is not installed. */
  readonly module: Module | undefined;
  readonly caller?: { readonly level: Level; readonly call: ModuleCall };
}

interface Node {
  readonly level: Level;
  /** An address within the level, or one of the two below. */
  readonly name: string;
}

interface Edge {
  readonly to: Node;
  readonly reference?: Place;
}

/** What all within a called module waits for: the call's count, for_each and depends_on. */
const START = "(start)";
/** A called module as a whole, which waits for all within it. */
const WHOLE = "(whole)";
const PROVIDER = "provider.";
const MOST_NODES = 50_000;

/** One for each set of nodes that all depend on each other. Those within one called module are that module's. */
export function cyclesIn(context: ModuleAnalysis): Link[][] {
  const suspects = suspectsIn(context.module);
  if (suspects.length === 0) return [];
  const graph = new Graph(context);
  const starts = suspects.flatMap((address) => graph.nodesOf(address));
  const order = new Map(starts.map((node, index) => [node, index]));
  const successors = (node: Node): Node[] => graph.edgesOf(node).map(({ to }) => to);
  return cyclicComponents(starts, successors).flatMap((members) => {
    const inside = new Set(members);
    const isCallers = (node: Node): boolean =>
      graph
        .edgesOf(node)
        .some(
          ({ to, reference }) =>
            inside.has(to) && reference && context.module.files.includes(reference.file),
        );
    const [start] = members
      .filter((node) => order.has(node) && isCallers(node))
      .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
    const cycle = start
      ? shortestCycle(start, (node) => successors(node).filter((to) => inside.has(to)))
      : [];
    const links = cycle.map((node, index): Link => {
      const next = cycle[(index + 1) % cycle.length];
      return {
        address: addressOf(node),
        reference: graph.edgesOf(node).find(({ to }) => to === next)?.reference,
      };
    });
    return links.length > 0 ? [links] : [];
  });
}

function addressOf({ level, name }: Node): string {
  return name === START || name === WHOLE ? level.prefix.slice(0, -1) : level.prefix + name;
}

/** A provider block has no address of its own, nor has an ephemeral resource a unit's. */
function nameOfUnit({ address, item }: Unit): string | undefined {
  if (address !== undefined || item.kind !== "block") return address;
  if (item.type.text === "provider") return PROVIDER + configurationNameOf(item);
  return item.type.text === "ephemeral"
    ? ["ephemeral", ...item.labels.map(({ text }) => text)].join(".")
    : undefined;
}

const unitsByName = memoised((module: Module) => groupBy(unitsIn(module), nameOfUnit));

/**
 * What is on a cycle if each call is taken as one node that uses every provider. That needs no called
 * module and no parse, and nearly always gives nothing.
 */
function suspectsIn(module: Module): string[] {
  const references = new Map<string, readonly string[]>();
  for (const unit of unitsIn(module)) {
    const name = unit.references.length > 0 ? nameOfUnit(unit) : undefined;
    if (name === undefined || name.startsWith("output.")) continue;
    const others = name.startsWith("var.")
      ? unit.references.filter((each) => each !== name)
      : unit.references;
    const earlier = references.get(name);
    if (others.length > 0) references.set(name, earlier ? [...earlier, ...others] : others);
  }
  const providers = [...references.keys()].filter((name) => name.startsWith(PROVIDER));
  const successors = (name: string): readonly string[] => {
    const own = references.get(name) ?? [];
    if (providers.length === 0 || /^(var|local|provider)\./.test(name)) return own;
    const block = module.resources.get(name)?.block;
    return [...own, ...(block ? [PROVIDER + configurationUsedBy(block)] : providers)];
  };
  const suspects = new Set(cyclicComponents(references.keys(), successors).flat());
  return [...references.keys()].filter((name) => suspects.has(name));
}

/** Is explored only as far as it is asked. */
class Graph {
  private readonly top: Level;
  private readonly levels = new Map<string, Level>();
  private readonly nodes = new Map<string, Node>();
  private readonly edges = new Map<Node, readonly Edge[]>();

  constructor(private readonly context: ModuleAnalysis) {
    this.top = { prefix: "", module: context.module };
  }

  /** The nodes whose references one declaration of the top module holds. */
  nodesOf(address: string): Node[] {
    const called = this.calledLevel(this.top, address);
    if (called?.caller === undefined) return [this.node(this.top, address)];
    return [START, ...inputsOf(called.caller.call)].map((name) => this.node(called, name));
  }

  edgesOf(node: Node): readonly Edge[] {
    return getOrCompute(this.edges, node, () =>
      this.nodes.size > MOST_NODES ? [] : this.findEdges(node),
    );
  }

  private node(level: Level, name: string): Node {
    return getOrCompute(this.nodes, level.prefix + name, () => ({ level, name }));
  }

  private findEdges({ level, name }: Node): Edge[] {
    const { module, caller } = level;
    const to = (target: Level, each: string): Edge => ({ to: this.node(target, each) });
    if (name === WHOLE)
      return [START, ...this.membersOf(level)].flatMap(
        (each) => this.edgeTo(level, each, []) ?? [],
      );
    if (name === START) {
      const outer = caller?.level.caller ? [to(caller.level, START)] : [];
      return [...this.callEdges(level, (argument) => CALL_META_NAMES.has(argument)), ...outer];
    }
    const edges = module ? this.referenceEdges(level, name, (use) => isDependency(use, name)) : [];
    if (name.startsWith("var."))
      edges.push(...this.callEdges(level, (argument) => `var.${argument}` === name));
    const block = module && unitsByName(module).get(name)?.[0].item;
    const configuration =
      block?.kind === "block" && block.labels.length === 2 && module?.isSound(name)
        ? configurationUsedBy(block)
        : undefined;
    const provider =
      configuration === undefined ? undefined : this.providerFor(level, configuration);
    return [
      ...edges,
      ...(provider ? [{ to: provider }] : []),
      ...(caller ? [to(level, START)] : []),
    ];
  }

  /** Until 0.13 a module as a whole was only its outputs. */
  private membersOf({ module, caller }: Level): string[] {
    const names = module ? [...unitsByName(module).keys()] : [];
    if (!this.context.versions.atLeast("0.13"))
      return names.filter((name) => name.startsWith("output."));
    return [...(caller ? inputsOf(caller.call) : []), ...names];
  }

  /** From some arguments of the call that makes a level. */
  private callEdges({ caller }: Level, isWanted: (argument: string) => boolean): Edge[] {
    if (caller === undefined) return [];
    const isArgument = ({ owner, attribute }: NameUse): boolean =>
      owner.items.includes(attribute) && isWanted(attribute.name.text);
    return this.referenceEdges(
      caller.level,
      `module.${caller.call.name}`,
      isArgument,
      isWanted("depends_on"),
    );
  }

  private referenceEdges(
    level: Level,
    name: string,
    isWanted: (use: NameUse) => boolean,
    withDependencies = true,
  ): Edge[] {
    const { module } = level;
    const units = module && unitsByName(module).get(name);
    if (!module || !units || units.some(({ isBroken }) => isBroken) || !module.isCertain(name))
      return [];
    const uses = namesUsedIn(units, () => true).filter(
      (use) => isWanted(use) && (units.length === 1 || isInEffect(module, use)),
    );
    const quoted = withDependencies
      ? units
          .flatMap(quotedDependenciesOf)
          .filter(({ address }) => address !== name || name.startsWith("module."))
      : [];
    return [...uses, ...quoted].flatMap(({ file, span, address, steps }) => {
      const edge = unitsByName(module).has(address)
        ? this.edgeTo(level, address, steps)
        : undefined;
      return edge ? { ...edge, reference: { file, span } } : [];
    });
  }

  /** Only names and a written key lead to one output. With a splat or a computed key, a reference is to the whole call. */
  private edgeTo(
    level: Level,
    address: string,
    [first, second]: readonly Step[],
  ): Edge | undefined {
    if (!address.startsWith("module.")) return { to: this.node(level, address) };
    const called = this.calledLevel(level, address);
    const step = first?.kind === "index" && keyOf(first.key) !== undefined ? second : first;
    return (
      called && { to: this.node(called, step?.kind === "member" ? `output.${step.name}` : WHOLE) }
    );
  }

  private calledLevel(level: Level, address: string): Level | undefined {
    const { context } = this;
    const call = address.startsWith("module.")
      ? level.module?.calls.get(address.slice("module.".length))
      : undefined;
    if (call === undefined) return undefined;
    return getOrCompute(this.levels, `${level.prefix}${address}.`, (prefix) => {
      const folder = level === this.top ? folderCalledBy(context, call) : call.folder;
      const isKnown = folder !== undefined && !runsWithin(level, folder);
      return {
        prefix,
        caller: { level, call },
        module: isKnown ? context.project.moduleIn(folder, context.module.dialect) : undefined,
      };
    });
  }

  /** The block that configures it: here, or in a caller that passes it on or lets it be inherited. */
  private providerFor(level: Level, name: string): Node | undefined {
    const { module, caller } = level;
    if (module === undefined) return undefined;
    if (configuredIn(module).some(({ block }) => configurationNameOf(block) === name))
      return this.node(level, PROVIDER + name);
    if (caller?.level.module === undefined) return undefined;
    const passed = passedBy(caller.call.block).get(name)?.value;
    const sourceIn = (each: Module): string => statedSource(each, name) ?? `hashicorp/${name}`;
    const isInherited = !name.includes(".") && sourceIn(module) === sourceIn(caller.level.module);
    if (passed === undefined) return isInherited ? this.providerFor(caller.level, name) : undefined;
    const outer = configurationNamedBy(passed);
    return outer === undefined ? undefined : this.providerFor(caller.level, outer);
  }
}

function runsWithin({ module, caller }: Level, folder: string): boolean {
  return module?.folder === folder || (caller !== undefined && runsWithin(caller.level, folder));
}

function inputsOf({ block }: ModuleCall): string[] {
  return attributesOf(block).flatMap(({ name }) =>
    CALL_META_NAMES.has(name.text) ? [] : `var.${name.text}`,
  );
}

/** A destroy-time provisioner orders nothing, and in a few places a block may name itself. */
function isDependency({ owner, attribute, address }: NameUse, name: string): boolean {
  const holder = blocksOf(owner).find((block) => contains(block, attribute));
  const type = holder?.type.text;
  if (holder && type === "provisioner" && runsAtDestroy(holder)) return false;
  if (
    holder &&
    type === "lifecycle" &&
    blocksOf(holder, "action_trigger").some((trigger) => contains(trigger, attribute))
  )
    return false;
  if (address !== name) return true;
  const isDependsOn =
    holder === undefined && attribute.name.text === "depends_on" && !name.startsWith("local.");
  return !isDependsOn && type !== "provisioner" && type !== "connection" && type !== "validation";
}

export function runsAtDestroy(provisioner: Block): boolean {
  const when = attributeOf(provisioner, "when")?.value;
  return when !== undefined && leadingNames(unquoted(when))[0] === "destroy";
}

function quotedDependenciesOf({
  file,
  item,
}: Unit): Pick<NameUse, "file" | "span" | "address" | "steps">[] {
  const list = item.kind === "block" ? attributeOf(item, "depends_on")?.value : undefined;
  return (list?.kind === "tuple" ? list.elements : []).flatMap((span) => {
    const named = span.kind === "template" ? splitAddress(unquoted(span)) : undefined;
    return named ? { file, span, address: named.address, steps: named.steps } : [];
  });
}

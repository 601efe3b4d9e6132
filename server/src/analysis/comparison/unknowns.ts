import type { PlanModel, ResourceSite } from "../../evaluation/module-instance";
import { attributeOf } from "../../syntax/query";
import { memberOf } from "../../values/access";
import { fingerprint } from "../../values/fingerprint";
import { unknownsIn } from "../../values/inspect";
import { piecesOf } from "../../values/pieces";
import {
  attrTerm,
  callTerm,
  indexTerm,
  leavesOf,
  opaqueTerm,
  type Operand,
  type Ref,
  type Term,
} from "../../values/term";
import { type UnknownValue, unknownValue, type Value } from "../../values/value";
import { entriesOf, isUnknown, type Shown } from "../diff/shown";
import { providerOf } from "../objects/providers";
import { addressOf } from "./addresses";
import type { Numbering } from "./numbering";

/** What an attribute of a resource is read from. It tags the term that stands for that. */
type Source = RemoteObject["state"] | "data" | "written";

function sourceTerm(source: Source, label: string): Term {
  return opaqueTerm(label, source);
}

const WHEN_KNOWN = {
  new: "after apply",
  data: "once it is read",
  deployed: "from the state",
  input: "once it is given",
  opaque: "only to Terraform",
} as const;

/** The object that an instance has after the apply. It is unsure where a replacement may not happen. */
export interface RemoteObject {
  readonly state: "new" | "deployed" | "unsure";
  /** For a deployed one, that at the earlier revision. */
  readonly address: string;
}

/** What one revision says of its resources. */
export interface Lineage {
  argumentsOf(site: ResourceSite): Shown;
  objectOf(site: ResourceSite): RemoteObject;
  /** The earlier value of an argument whose edit will be ignored. */
  keptArgument(site: ResourceSite, name: string): Value | undefined;
  readonly dataValue?: (site: ResourceSite, attribute: string) => Value | undefined;
  /** The argument that the apply copies into an attribute. */
  sourceOf(site: ResourceSite, attribute: string): string | undefined;
  /** Set for a data source that the plan will, or may, leave to the apply. */
  deferralOf(site: ResourceSite): "new" | "unsure" | undefined;
  /** Of the instances that the evaluator could not tell apart: their keys, and these attributes of each. */
  contentsOf(reference: Ref, names: Names): { keys: Shown; values: readonly Shown[] };
}

/** The attributes that are read of something. With none, it is taken whole; with "length", only counted. */
export type Names = readonly string[] | "length";

/**
 * Names each unknown attribute after what decides its value, not after its address. So it stays equal
 * between two revisions where its resource is moved, and differs where that is replaced.
 */
export class Unknowns {
  /** Whether any value so far comes from a function such as `uuid`. */
  hasVolatile = false;
  private readonly writtenValues = new Map<number, Shown>();
  private readonly fresh = new Set<number>();
  private readonly lineages = new Map<PlanModel | undefined, Lineage>();

  constructor(private readonly numbering: Numbering) {}

  /** `labels` gets the reference that each origin stands for. */
  modelOf(lineage: Lineage, labels: Map<string, string>): PlanModel {
    const model: PlanModel = {
      lacksRefinements: false,
      attribute: (site, name, readBack) => {
        const settled = site.resource.isData
          ? !lineage.deferralOf(site) && lineage.dataValue?.(site, name)
          : lineage.keptArgument(site, name);
        if (settled) return settled;
        if (readBack && (readBack.kind !== "unknown" || readBack.member)) return readBack;
        const { object, written } = this.decider(lineage, site, name);
        const attribute = memberOf(unknownValue(readBack?.cause ?? "apply", object), name);
        if (attribute.kind !== "unknown" || attribute.origin === undefined) return attribute;
        labels.set(attribute.origin.key, `${addressOf(site)}.${name}`);
        if (written !== undefined)
          this.writtenValues.set(this.numbering.of(attribute.origin.key), written);
        return { ...attribute, sensitive: readBack?.sensitive };
      },
    };
    this.lineages.set(model, lineage);
    return model;
  }

  /** Equal in two revisions only for a value that stays. `plan` is the model under which it was made. */
  fingerprint(value: Value, plan: PlanModel | undefined): string | undefined {
    if (value.kind === "unknown") return this.resolved(value, plan).origin?.key;
    const print = fingerprint(value);
    return (
      print && [print, ...unknownsIn(value).map((each) => this.fingerprint(each, plan))].join()
    );
  }

  /**
   * Behind an unknown count or index, the evaluator cannot ask the model, and leaves a bare reference.
   * This puts in its place what decides the values of the instances there.
   */
  resolved(value: UnknownValue, plan: PlanModel | undefined): UnknownValue {
    const lineage = this.lineages.get(plan);
    const { origin } = value;
    if (!lineage || !origin || !leavesOf(origin).some(isOfInstances)) return value;
    const replace = (reference: Ref, names: Names): Term => {
      const { keys, values } = lineage.contentsOf(reference, names);
      const isNew = values.length > 0 && values.every((each) => this.isFresh(each));
      return sourceTerm(isNew ? "new" : "written", String(this.print([keys, ...values])));
    };
    return { ...value, origin: withReferencesReplaced(origin, [], replace) };
  }

  /** `recipe` tells it from others where it has no origin. */
  show(value: UnknownValue, expression: string | undefined, recipe: () => string): Shown {
    const source = sourceOf(value);
    this.hasVolatile ||= value.wait !== undefined;
    const edition = this.numbering.of(value.origin?.key ?? `recipe ${recipe()}`);
    if (source === "new") this.fresh.add(edition);
    return { unknown: WHEN_KNOWN[source], expression, edition };
  }

  /** Where an unknown is an argument that is read back, what was written for it. */
  asWritten(value: Shown | undefined): Shown | undefined {
    const written = isUnknown(value) ? this.writtenValues.get(value.edition ?? -1) : undefined;
    return written === undefined ? value : this.asWritten(written);
  }

  /** Whether it comes from an object that is yet to be made, so that a plan takes it for a change. */
  isFresh(value: Shown | undefined): boolean {
    return isUnknown(value) && this.fresh.has(value.edition ?? -1);
  }

  private decider(
    lineage: Lineage,
    site: ResourceSite,
    name: string,
  ): { object: Term; written?: Shown } {
    const { resource, instance } = site;
    const all = lineage.argumentsOf(site);
    const argument = (wanted: string | undefined): Shown =>
      entriesOf(all)?.find(([each]) => each === wanted)?.[1] ?? null;
    if (resource.isData) {
      const provider = providerOf(site.owner, resource).address;
      const deferral = argument(name) === null ? lineage.deferralOf(site) : undefined;
      return {
        object: sourceTerm(deferral ?? "data", `${provider} ${resource.type} ${this.print(all)}`),
      };
    }
    const written = argument(name);
    if (written !== null && attributeOf(instance.body, name)) {
      const source = this.isFresh(written) ? "new" : "written";
      return { object: sourceTerm(source, `${resource.type} ${this.print(written)}`), written };
    }
    const { state, address } = lineage.objectOf(site);
    const content = written ?? argument(lineage.sourceOf(site, name));
    return { object: sourceTerm(state, `${address} ${this.print(content)}`) };
  }

  print(value: Shown): number {
    const withSnapshots = (_: string, part: Shown | undefined): unknown =>
      isUnknown(part) ? { edition: part.edition } : part;
    return this.numbering.of(JSON.stringify(value, withSnapshots));
  }
}

function isOfInstances(term: Operand): term is Ref {
  return term.kind === "ref" && term.to !== "variable";
}

/** `names` are what is read of the term, the innermost first. */
function withReferencesReplaced(
  term: Term,
  names: Names,
  replace: (reference: Ref, names: Names) => Term,
): Term {
  const within = (operand: Operand, read = names): Operand =>
    operand.kind === "constant" ? operand : withReferencesReplaced(operand, read, replace);
  const reading = (...own: string[]): Names => [...own, ...(names === "length" ? [] : names)];
  switch (term.kind) {
    case "attr":
      return attrTerm(withReferencesReplaced(term.of, reading(term.name), replace), term.name);
    case "index":
      return indexTerm(within(term.of, reading()), within(term.index, []));
    case "call": {
      const { operation, operands } = term;
      let read = operation === "length" ? "length" : names;
      if (operation === "splat" && read !== "length") read = reading(...namesIn(operands[1]));
      return callTerm(
        operation,
        operands.map((operand) => within(operand, read)),
      );
    }
    default:
      return isOfInstances(term) ? replace(term, names) : term;
  }
}

function namesIn(term: Operand | undefined): string[] {
  if (term?.kind === "index") return namesIn(term.of);
  return term?.kind === "attr" ? [...namesIn(term.of), term.name] : [];
}

function sourceOf(value: UnknownValue): keyof typeof WHEN_KNOWN {
  const leaves = [value, ...piecesOf(value)].flatMap((piece) =>
    typeof piece === "string" ? [] : leavesOf(piece.origin),
  );
  const holds = (source: Source): boolean =>
    leaves.some((leaf) => leaf.kind === "opaque" && leaf.tag === source);
  if (holds("new")) return "new";
  if (value.cause !== "apply") return value.cause;
  if (holds("unsure")) return "opaque";
  if (holds("data")) return "data";
  return holds("deployed") ? "deployed" : "opaque";
}

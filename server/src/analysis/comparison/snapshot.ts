import { getOrCompute } from "../../common/memo";
import type { BlockInstance } from "../../evaluation/block-instance";
import { ModuleInstance, type ResourceSite } from "../../evaluation/module-instance";
import { type Knowledge, providerOfType } from "../../knowledge/knowledge";
import type { Field } from "../../knowledge/schema";
import type { Resource } from "../../modules/module";
import { attributeOf } from "../../syntax/query";
import type { Configured } from "../changes/change";
import type { Shown } from "../diff/shown";
import type { ModuleAnalysis } from "../module-analysis";
import { addressOf, keylessText, segmentsOf, segmentsOfModule } from "./addresses";
import { InstanceWalk, type WalkedInstance } from "./instance-walk";
import type { Lineage } from "./unknowns";
import { type Notation, ValuePresenter } from "./value-presenter";

const UNREADABLE: Shown = { unknown: "only to Terraform" };

/** One revision of a root module and all that it calls: the working copy, or git's. */
export class Snapshot {
  readonly root: ModuleInstance;
  readonly walk = new InstanceWalk();
  readonly presenter: ValuePresenter;
  private walked: WalkedInstance[] | undefined;
  private parses: boolean | undefined;
  private gaps: Set<string> | undefined;
  private readonly shown = new Map<BlockInstance, Shown>();
  private readonly shapes = new Map<Resource, Field | undefined>();

  constructor(
    /** The root with nothing known of its resources. */
    readonly plain: ModuleInstance,
    private readonly context: ModuleAnalysis,
    notation: Notation,
    past: Pick<Lineage, "objectOf" | "keptArgument" | "dataValue">,
  ) {
    this.presenter = new ValuePresenter(notation);
    const lineage: Lineage = {
      ...past,
      argumentsOf: (site) => this.argumentsOf(site),
      sourceOf: ({ resource }, attribute) => copiedInto(context.knowledge, resource, attribute),
    };
    const plan = notation.unknowns.modelOf(lineage, this.presenter.labels);
    this.root = new ModuleInstance(plain.source, plain.module, { scenario: plain.scenario, plan });
  }

  get instances(): readonly WalkedInstance[] {
    return (this.walked ??= [...this.walk.visit(this.root)]);
  }

  /** Ask once the instances are listed. */
  get isReadable(): boolean {
    return (this.parses ??= this.walk.modules.every(isReadable));
  }

  argumentsOf({ owner, resource, instance }: ResourceSite): Shown {
    if (!this.shown.has(instance)) {
      // Placeholder that stops infinite recursion.
      this.shown.set(instance, UNREADABLE);
      if (!owner.module.isCertain(resource.address)) return UNREADABLE;
      const subject = { ...resource, owner, shape: this.shapeOf(resource) };
      this.shown.set(instance, this.presenter.block(subject, instance));
    }
    return this.shown.get(instance) ?? UNREADABLE;
  }

  configured(site: ResourceSite): Configured {
    const { owner, resource, instance } = site;
    const address = addressOf(site);
    return { address, owner, resource, instance, arguments: this.argumentsOf(site) };
  }

  output(name: string): Shown {
    const { root } = this;
    const output = root.module.outputs.get(name);
    if (output === undefined) return null;
    const expression = attributeOf(output.block, "value")?.value;
    return this.presenter.written({ ...output, owner: root }, root, expression, root.output(name));
  }

  private shapeOf(resource: Resource): Field | undefined {
    return getOrCompute(this.shapes, resource, () => {
      const schema = this.context.project.schemaOf(this.context.module, resource);
      return schema && { fields: schema.fields };
    });
  }

  /** Whether this revision may have instances of a resource that the walk could not list. */
  mayHide(keyless: string): boolean {
    const gaps = (this.gaps ??= this.findGaps());
    const names = keyless.split(".");
    return gaps.has("") || names.some((_, last) => gaps.has(names.slice(0, last + 1).join(".")));
  }

  /** Resources and modules, with no keys. A syntax error may have swallowed any block of its module. */
  private findGaps(): Set<string> {
    const uncounted = this.instances.filter(({ unknownCount }) => unknownCount);
    const { unseenCalls, modules } = this.walk;
    const broken = modules.filter((module) => !isReadable(module));
    return new Set([
      ...uncounted.map((site) => keylessText(segmentsOf(site))),
      ...unseenCalls.map(({ owner, call }) =>
        keylessText([...segmentsOfModule(owner), { name: `module.${call.name}`, key: undefined }]),
      ),
      ...broken.map((module) => keylessText(segmentsOfModule(module))),
    ]);
  }
}

function isReadable({ module }: ModuleInstance): boolean {
  return module.isReadable;
}

/** The argument that the apply copies into an attribute. */
export function copiedInto(
  knowledge: Knowledge,
  { type }: Resource,
  attribute: string,
): string | undefined {
  const plannings = knowledge.provider(providerOfType(type))?.planned ?? [];
  const copies = plannings.flatMap((planning) => Object.entries(planning.copies?.[type] ?? {}));
  return copies.find(([name]) => name === attribute)?.[1];
}

/** Follows references back to the places whose text differs from the git revision's. */
import { getOrCompute } from "../../common/memo";
import { EVALUATION_LIMITS } from "../../evaluation/limits";
import type { ModuleInstance, ModuleSource } from "../../evaluation/module-instance";
import { providerOfType } from "../../knowledge/knowledge";

import type { Declaration, Module, ModuleCall, Resource } from "../../modules/module";

import { type Computed, queryIn } from "../../query/query";
import { markVolatile } from "../../query/trace";
import { attributeOf, nameOf } from "../../syntax/query";
import type { Place, SourceFile } from "../../syntax/source-file";
import type { Item, Span } from "../../syntax/tree";
import { fingerprint } from "../../values/fingerprint";
import { isSensitive } from "../../values/inspect";
import type { Value } from "../../values/value";
import { isSame } from "../changes/edits";
import { callSegment, segmentsOfModule } from "../comparison/addresses";
import type { Comparison } from "../comparison/comparison";
import { Cyclic } from "../comparison/cyclic";
import { dependenciesOf } from "../comparison/deferral";
import { childrenOf, declarationIn, expand, moduleAt, sitesOf } from "../comparison/instance-walk";
import type { Snapshot } from "../comparison/snapshot";
import type { Shown } from "../diff/shown";
import { itemsFor, nameSpanOf } from "../fields";
import { configurationName } from "../objects/providers";

import { editedFieldsOf, type Names, readsOf, REPETITION, textOf, textOfField } from "./text";

/** An argument, a local or a variable's value that is edited. */
export interface SourceEdit extends Place {
  readonly owner: ModuleInstance;
  /** Equal for the same edit, however it is laid out. */
  readonly print: string;
}

export type Edits = readonly SourceEdit[];

const NONE: Edits = [];

/**
 * Where it finds no edit, the plan has no change, and nothing need be evaluated. Where it finds one, it
 * compares the value that is passed on, and stops if that is the same.
 */
export class EditTrail {
  private readonly known = new Map<ModuleInstance, Cyclic<string, Edits>>();
  private readonly upgrades = new Map<string, Computed<boolean>>();
  private depth = 0;

  constructor(
    private readonly comparison: Comparison,
    private readonly earlier: Snapshot,
    private readonly revision: ModuleSource,
  ) {}

  earlierModuleOf({ module, caller }: ModuleInstance): Module {
    return caller
      ? this.revision.moduleIn(module.folder, module.dialect)
      : this.earlier.plain.module;
  }

  /** None if the revision has an instance of the same module at this address. */
  ofInstance(owner: ModuleInstance): Edits {
    const { caller, module } = owner;
    if (caller === undefined) return NONE;
    return this.remember(owner, "", () => {
      const edits = this.ofCall(caller.parent, `module.${caller.name}`);
      const old = edits.length > 0 && moduleAt(this.earlier.plain, segmentsOfModule(owner));
      return old && old.module.folder === module.folder ? NONE : edits;
    });
  }

  /** Those that may change which instances a call has, or of which module. */
  ofCall(owner: ModuleInstance, name: string): Edits {
    const edits = this.ofBlock(owner, name, ["source", ...REPETITION]);
    const isElsewhere = !owner.caller && this.earlier.plain.module.folder !== owner.module.folder;
    const call = isElsewhere && edits.length === 0 && declarationIn(owner.module, name);
    // From another root, the same source names another folder.
    return call ? [edit(owner, call.file, labelOf(call), "", "source")] : edits;
  }

  /** Those that reach a resource, a data source or a call's arguments; or only some of its fields. */
  ofBlock(owner: ModuleInstance, name: string, fields?: readonly string[]): Edits {
    return this.remember(owner, `${name} ${fields?.join() ?? "*"}`, () => {
      const inherited = this.ofInstance(owner);
      const now = inherited.length === 0 && declarationIn(owner.module, name);
      if (!now) return inherited;
      const old = declarationIn(this.earlierModuleOf(owner), name);
      const isWanted = (field: string): boolean => fields?.includes(field) ?? true;
      const read = now.block.items
        .filter((item) => isWanted(nameOf(item)) && nameOf(item) !== "depends_on")
        .flatMap((item) => this.behind(owner, now.file, item, name));
      const implied = !fields && "isData" in now ? this.around(owner, now) : NONE;
      return [...editedFields(owner, now, old, isWanted), ...read, ...implied];
    });
  }

  /** What can change a plan although the block does not refer to it. */
  around(owner: ModuleInstance, resource: Resource): Edits {
    const { file, type, isData } = resource;
    if (isData)
      return dependenciesOf(owner, resource).flatMap((each) =>
        this.ofBlock(each.owner, each.resource.address),
      );
    const hasOtherSchema = queryIn(this.upgrades, type, () => {
      const { project, module } = this.comparison.context;
      const old = this.revision.schemaOf(this.earlier.plain.module, resource);
      return old?.fields !== project.schemaOf(module, resource)?.fields;
    });
    const upgrade = hasOtherSchema ? [edit(owner, file, labelOf(resource), "", "upgrade")] : NONE;
    return [...upgrade, ...this.ofProvider(owner, providerOfType(type))];
  }

  /** Those to where a provider's configurations put an object, such as their region. */
  private ofProvider(owner: ModuleInstance, name: string): Edits {
    return this.remember(owner, `provider ${name}`, () => {
      const fields = this.comparison.context.knowledge.provider(name)?.scopeArguments ?? [];
      const [olds = [], news = []] = [this.earlierModuleOf(owner), owner.module].map((module) =>
        module.blocks("provider").filter(({ block }) => block.labels[0]?.text === name),
      );
      const own = news.flatMap((now) => {
        const old = olds.find(
          (each) => configurationName(each.block) === configurationName(now.block),
        );
        const items = now.block.items.filter((item) => fields.includes(nameOf(item)));
        return [
          ...(old ? editedFields(owner, now, old, (field) => fields.includes(field)) : NONE),
          ...items.flatMap((item) => this.behind(owner, now.file, item)),
        ];
      });
      const { caller } = owner;
      if (caller === undefined) return own;
      const passed = this.ofBlock(caller.parent, `module.${caller.name}`, ["providers"]);
      return [...own, ...passed, ...this.ofProvider(caller.parent, name)];
    });
  }

  /** `holder` is the block whose count or for_each gives `count` and `each`. */
  private behind(owner: ModuleInstance, file: SourceFile, item: Item, holder?: string): Edits {
    const { references, readsFiles } = readsOf(item);
    const edits = references.flatMap(({ root, address, names }) => {
      if (root !== "each" && root !== "count") return this.ofReference(owner, root, address, names);
      return holder === undefined ? NONE : this.ofBlock(owner, holder, REPETITION);
    });
    // Only its value shows whether a file is edited.
    return readsFiles ? [...edits, edit(owner, file, nameSpanOf(item), "", "")] : edits;
  }

  private ofReference(owner: ModuleInstance, root: string, address: string, names: Names): Edits {
    const name = address.slice(root.length + 1);
    if (root === "var") return this.remember(owner, address, () => this.ofVariable(owner, name));
    if (root === "local") return this.remember(owner, address, () => this.ofLocal(owner, name));
    return this.remember(owner, `${address}.${names.join(".")}`, () => {
      const declaration = declarationIn(owner.module, address);
      if (declaration === undefined) return NONE;
      const isCall = "folder" in declaration;
      const edits = isCall
        ? this.ofOutputs(owner, declaration, names)
        : this.ofBlock(owner, address);
      if (edits.length === 0 || this.givesTheSame(owner, address, names)) return NONE;
      return isCall ? edits : this.narrowed(owner, declaration, names, edits);
    });
  }

  private ofLocal(owner: ModuleInstance, name: string): Edits {
    const now = owner.module.locals.get(name);
    if (now === undefined) return NONE;
    const { file, attribute } = now;
    const old = this.earlierModuleOf(owner).locals.get(name);
    const [before, after] = [old ? textOf(old.file, old.attribute) : "", textOf(file, attribute)];
    const own = before === after ? NONE : [edit(owner, file, attribute.name, before, after)];
    const edits = [...own, ...this.behind(owner, file, attribute)];
    return edits.length > 0 && this.keeps(owner, (each) => each.local(name)) ? NONE : edits;
  }

  private ofVariable(owner: ModuleInstance, name: string): Edits {
    const now = owner.module.variables.get(name);
    if (now === undefined) return NONE;
    const { caller } = owner;
    if (caller === undefined) return this.ofRootVariable(owner, name, now);
    const old = this.earlierModuleOf(owner).variables.get(name);
    const edits = [
      ...editedFields(owner, now, old, (field) => field !== "description"),
      ...this.ofBlock(caller.parent, `module.${caller.name}`, [name]),
    ];
    return edits.length > 0 && this.keeps(owner, (each) => each.input(name)) ? NONE : edits;
  }

  private ofRootVariable(owner: ModuleInstance, name: string, declared: Declaration): Edits {
    const values = [this.earlier.plain.input(name), owner.input(name)];
    const [before = "", after = ""] = values.map((value) => fingerprint(value));
    if (before === after) return NONE;
    const provenance = owner.variable(name)?.provenance;
    const { file, span } =
      provenance?.kind === "file"
        ? assignmentIn(provenance.file, name)
        : { file: declared.file, span: attributeOf(declared.block, "default")?.name };
    const [was, is] = values.some(isSensitive) ? ["", name] : [before, after];
    return [edit(owner, file, span ?? labelOf(declared), was, is)];
  }

  private ofOutputs(owner: ModuleInstance, call: ModuleCall, names: Names): Edits {
    const inner = childrenOf(owner, call).flatMap((child) => {
      const { outputs } = child.module;
      const named = names.filter((name) => outputs.has(name));
      return (named.length > 0 ? named : outputs.keys()).flatMap((name) =>
        this.ofOutput(child, name),
      );
    });
    return [...this.ofCall(owner, callSegment(call).name), ...inner];
  }

  private ofOutput(owner: ModuleInstance, name: string): Edits {
    return this.remember(owner, `output.${name}`, () => {
      const now = owner.module.outputs.get(name);
      const value = now && attributeOf(now.block, "value");
      if (!now || !value || this.ofInstance(owner).length > 0) return NONE;
      const old = this.earlierModuleOf(owner).outputs.get(name);
      const own = editedFields(owner, now, old, (field) => field === "value");
      return [...own, ...this.behind(owner, now.file, value)];
    });
  }

  /** Of all edits to a resource, those that replace it or set what is read. */
  private narrowed(owner: ModuleInstance, resource: Resource, names: Names, all: Edits): Edits {
    const { current, changes } = this.comparison;
    const modelled = moduleAt(current.root, segmentsOfModule(owner));
    if (resource.isData || modelled === undefined) return all;
    const forcing = sitesOf(modelled, resource)
      .flatMap((site) => changes?.of(site)?.forcesReplacement ?? [])
      .map(([field]) => String(field));
    const fields = [...new Set([...REPETITION, ...names, ...forcing])];
    const edits = this.ofBlock(owner, resource.address, fields);
    return edits.length > 0 ? edits : all;
  }

  private keeps(owner: ModuleInstance, valueIn: (module: ModuleInstance) => Value): boolean {
    const { current, notation } = this.comparison;
    const [before, after] = [this.earlier, current].map(({ root }) => {
      const module = moduleAt(root, segmentsOfModule(owner));
      return module && notation.unknowns.fingerprint(valueIn(module), root.plan);
    });
    return before !== undefined && before === after;
  }

  private givesTheSame(owner: ModuleInstance, address: string, names: Names): boolean {
    const readIn = (snapshot: Snapshot): Shown => {
      const module = moduleAt(snapshot.root, segmentsOfModule(owner));
      const declaration = module && declarationIn(module.module, address);
      if (!module || !declaration) return null;
      const { instances, cause } = expand(module, declaration);
      return instances.map((instance) => [
        cause ? snapshot.repetitionOf(module, declaration) : String(instance.key),
        ...snapshot.read({ owner: module, declaration, instance }, names),
      ]);
    };
    return isSame(readIn(this.earlier), readIn(this.comparison.current));
  }

  private remember(owner: ModuleInstance, key: string, find: () => Edits): Edits {
    // The evaluator gives up on such a chain too.
    if (this.depth > EVALUATION_LIMITS.referenceDepth * 2) {
      markVolatile();
      return NONE;
    }
    return getOrCompute(this.known, owner, () => new Cyclic(NONE)).get(key, () => {
      this.depth += 1;
      try {
        const edits = find();
        return edits.length > 0 ? distinctEdits(edits) : NONE;
      } finally {
        this.depth -= 1;
      }
    });
  }
}

function distinctEdits(edits: Edits): Edits {
  const keyOf = ({ owner, file, span }: SourceEdit): string =>
    `${owner.prefix} ${file.path} ${span.start}`;
  return [...new Map(edits.map((each) => [keyOf(each), each])).values()];
}

function editedFields(
  owner: ModuleInstance,
  now: Declaration,
  old: Declaration | undefined,
  isWanted: (field: string) => boolean,
): Edits {
  const { file, block } = now;
  // The spans of an override lie in another file.
  if (old === undefined || old.earlierForms || now.earlierForms)
    return [edit(owner, file, labelOf(now), "", textOf(file, block))];
  return editedFieldsOf(old, now)
    .filter(isWanted)
    .map((field) => {
      const [first] = itemsFor(block, field);
      const span = first ? nameSpanOf(first) : labelOf(now);
      return edit(owner, file, span, textOfField(old, field), textOfField(now, field));
    });
}

function edit(
  owner: ModuleInstance,
  file: SourceFile,
  span: Span,
  before: string,
  after: string,
): SourceEdit {
  return { owner, file, span, print: `${before}→${after}`.replace(/\s+/g, "") };
}

export function labelOf({ block }: Declaration): Span {
  return block.labels.at(-1) ?? block.type;
}

/** In a variable file, or among a Terragrunt unit's inputs. */
function assignmentIn(file: SourceFile, name: string): Place {
  const escaped = name.replace(/\W/g, ".");
  const found = new RegExp(`^([\\s"{]*)${escaped}"?\\s*[=:]`, "m").exec(file.text);
  const start = found ? found.index + (found[1]?.length ?? 0) : 0;
  return { file, span: { start, end: found ? start + name.length : 0 } };
}

import { relative } from "pathe";
import { kept } from "../common/memo";
import type { Knowledge } from "../knowledge/knowledge";
import type { Files } from "../modules/files";
import { installedFolder } from "../modules/installed";
import {
  type Declaration,
  localFolder,
  type Module,
  type ModuleCall,
  type Resource,
} from "../modules/module";
import type { RootInputs } from "../modules/project";
import { attributeOf } from "../syntax/query";
import type { Block, Dialect, Expression } from "../syntax/tree";
import { asBool, asText } from "../values/convert";
import { markSensitive } from "../values/inspect";
import { withCommas } from "../values/limits";
import {
  NULL,
  objectValue,
  stringValue,
  tupleValue,
  unknownValue,
  type Value,
} from "../values/value";
import {
  BlockInstance,
  causeOf,
  expandRepetition,
  instanceAddress,
  type InstanceKey,
  repetitionOf,
} from "./block-instance";
import { CallValues } from "./call-values";
import { evaluate } from "./expressions/evaluate";
import type { Scope, Spent } from "./expressions/scope";
import { fileAccess } from "./file-access";
import { EVALUATION_LIMITS, SELF_CALL } from "./limits";
import { readBack } from "./resource-values";
import { givenToRoot, type GivenValue, workspaceName } from "./root-inputs";
import { settleVariable, toDeclaredType, type VariableValue } from "./variables";

/** The name by which `terraform.workspace` counts among a module's inputs. No variable can have it. */
export const WORKSPACE_INPUT = "terraform.workspace";

const OPAQUE = unknownValue("opaque");

/** Where an evaluation finds modules, files and facts. */
export interface ModuleSource {
  readonly files: Files;
  knowledgeFor(folder: string): Knowledge;
  /** A called module is read in its caller's dialect, since one Terraform runs both. */
  moduleIn(folder: string, dialect: Dialect): Module;
  boundaryOf(folder: string): string;
  inputsOf(folder: string): RootInputs;
}

export interface Caller {
  readonly parent: ModuleInstance;
  readonly call: ModuleCall;
  readonly arguments: BlockInstance;
}

/** One instance of a resource or data source. */
export interface ResourceSite {
  readonly owner: ModuleInstance;
  readonly resource: Resource;
  readonly instance: BlockInstance;
}

/** Says what a plan knows, in place of what will hold after the apply. */
export interface PlanModel {
  readonly lacksRefinements: boolean;
  /** `readBack` is the attribute's value without the model, where it has one. */
  attribute(site: ResourceSite, name: string, readBack: Value | undefined): Value | undefined;
}

export interface InstanceOptions {
  readonly caller?: Caller;
  /** Of a root module. It holds for all that the module calls. */
  readonly plan?: PlanModel;
  /** Stands in for what is given to a variable; undefined leaves that as it is. */
  readonly inputs?: (name: string) => Value | undefined;
  /** A variable's value that another instance of the module has converted already. */
  readonly settled?: (name: string) => Value | undefined;
  /** Likewise a local's value, where the inputs in which the two differ do not bear on it. */
  readonly locals?: (name: string) => Value | undefined;
}

/** A module under one set of inputs. Each value is worked out when it is first asked for. */
export class ModuleInstance {
  readonly scope: Scope;
  readonly caller: Caller | undefined;
  /** Such as `module.dns[0].`; empty in a root module. */
  readonly prefix: string;
  /** Each expression that is unknown for a limit or a cycle, with what completes "as it ...". */
  readonly limitsReached = new Map<Expression, string>();
  private readonly root: ModuleInstance;
  private readonly callNames: readonly string[];
  private readonly spent: Spent;
  private readonly values = new Map<string, Value | "pending">();
  /** The depth at which a value was asked for, where the limit on references cut it short. */
  private readonly cutAt = new Map<string, number>();
  private readonly namespaces = new Map<string, Value>();
  private readonly variables = new Map<string, VariableValue>();
  private readonly expansions = new Map<Block, BlockInstance[] | undefined>();
  private readonly children = new Map<BlockInstance, ModuleInstance>();
  private readonly callValues = new CallValues();

  constructor(
    readonly source: ModuleSource,
    readonly module: Module,
    private readonly options: InstanceOptions = {},
  ) {
    const { caller } = options;
    this.caller = caller;
    this.root = caller?.parent.root ?? this;
    this.spent = caller?.parent.spent ?? {
      steps: 0,
      blockInstances: 0,
      moduleInstances: 0,
      referenceDepth: 0,
      cutChains: 0,
    };
    this.callNames = caller ? [...caller.parent.callNames, caller.call.name] : [];
    this.prefix = caller
      ? `${caller.parent.addressOf(`module.${caller.call.name}`, caller.arguments.key)}.`
      : "";
    const rootFolder = this.root.module.folder;
    this.scope = {
      dialect: module.dialect,
      resolve: (name) => kept(this.namespaces, name, () => this.namespaceOf(name)),
      withOutputs: (referenced) => this.callValues.withOutputs(referenced),
      lacksEphemerals: !module.mayHoldEphemerals,
      lacksRefinements: this.root.options.plan?.lacksRefinements,
      limitsReached: this.limitsReached,
      spent: this.spent,
      ...fileAccess(source.files, rootFolder, () => source.boundaryOf(rootFolder)),
    };
  }

  addressOf(address: string, key?: InstanceKey): string {
    return instanceAddress(this.prefix + address, key);
  }

  /** The instances of a resource or module call; undefined where they are not known. */
  instancesOf({ block }: Declaration): BlockInstance[] | undefined {
    if (!this.expansions.has(block)) {
      this.expansions.set(block, undefined);
      this.expansions.set(block, expandRepetition(block, this.scope));
    }
    return this.expansions.get(block);
  }

  /** The instances of a module that this one calls, as far as they are known. */
  childrenOf(call: ModuleCall): ModuleInstance[] {
    if (!this.module.isCertain(`module.${call.name}`)) return [];
    return (this.instancesOf(call) ?? []).flatMap((instance) => this.child(call, instance) ?? []);
  }

  /** Undefined for a remote module that is not installed. */
  folderOf(call: ModuleCall): string | undefined {
    const source = attributeOf(call.block, "source")?.value;
    // Terraform 1.15 and OpenTofu take a source that is made of constants.
    const local =
      call.folder ??
      (source && localFolder(this.module.folder, asText(evaluate(source, this.scope))));
    return (
      local ??
      installedFolder(
        this.source.files,
        this.root.module.folder,
        [...this.callNames, call.name],
        call,
      )
    );
  }

  /** Undefined where the module is not there, or a limit is reached. */
  child(call: ModuleCall, instance: BlockInstance): ModuleInstance | undefined {
    const known = this.children.get(instance);
    const folder = known ? undefined : this.folderOf(call);
    if (folder === undefined || this.reachesCallLimit(call, folder)) return known;
    const module = this.source.moduleIn(folder, this.module.dialect);
    if (module.files.length === 0) return undefined;
    const child = new ModuleInstance(this.source, module, {
      caller: { parent: this, call, arguments: instance },
    });
    this.spent.moduleInstances += 1;
    this.children.set(instance, child);
    return child;
  }

  /** The value of a variable, or of `WORKSPACE_INPUT`. */
  input(name: string): Value {
    if (name === WORKSPACE_INPUT) return this.workspace();
    const borrowed = this.options.settled?.(name);
    if (borrowed) return borrowed;
    const known = this.variables.get(name);
    if (known) return known.value;
    const declaration = this.module.variables.get(name);
    const origin = this.addressOf(`var.${name}`);
    if (declaration === undefined) return unknownValue("input", origin);
    return this.remember(`var.${name}`, undefined, () => {
      const settled = settleVariable(declaration, this.module.dialect, this.given(name), origin);
      this.variables.set(name, settled);
      return settled.value;
    });
  }

  /** Undefined for a variable that is not declared, or is half-typed. */
  variable(name: string): VariableValue | undefined {
    this.input(name);
    return this.variables.get(name);
  }

  output(name: string): Value {
    const block = this.module.outputs.get(name)?.block;
    if (block === undefined) return this.undeclared(`output.${name}`);
    return this.remember(`output.${name}`, attributeOf(block, "value")?.value, () => {
      const output = new BlockInstance(block, block, this.scope);
      const value = toDeclaredType(block, this.module.dialect, output.value("value")) ?? OPAQUE;
      return asBool(output.value("sensitive")) ? markSensitive(value) : value;
    });
  }

  local(name: string): Value {
    const value = this.module.locals.get(name)?.attribute.value;
    if (value === undefined) return this.undeclared(`local.${name}`);
    return this.remember(
      `local.${name}`,
      value,
      () => this.options.locals?.(name) ?? evaluate(value, this.scope),
    );
  }

  private given(name: string): GivenValue | undefined {
    const chosen = this.options.inputs?.(name);
    if (chosen) return { value: chosen, provenance: { kind: "chosen" } };
    const { caller, source, module } = this;
    if (caller === undefined)
      return givenToRoot(source.files, module, source.inputsOf(module.folder), name);
    const isPassed = attributeOf(caller.call.block, name) !== undefined;
    return isPassed
      ? { value: caller.arguments.value(name), provenance: { kind: "caller" } }
      : undefined;
  }

  private workspace(): Value {
    const { source, module, options } = this.root;
    const name = workspaceName(source.files, module, source.inputsOf(module.folder));
    return (
      options.inputs?.(WORKSPACE_INPUT) ??
      (name === undefined ? unknownValue("input", WORKSPACE_INPUT) : stringValue(name))
    );
  }

  private namespaceOf(name: string): Value {
    switch (name) {
      case "var":
        return namespace((variable) => this.input(variable));
      case "local":
        return namespace((local) => this.local(local));
      case "module":
        return namespace((call) => this.callValue(call));
      case "data":
        return namespace((type) =>
          namespace((label) => this.resourceValue(`data.${type}.${label}`)),
        );
      case "path":
        return namespace((which) => this.path(which));
      case "terraform":
      case "tofu":
        return namespace((which) =>
          which === "workspace" || which === "env" ? this.input(WORKSPACE_INPUT) : OPAQUE,
        );
      default:
        return namespace((label) => this.resourceValue(`${name}.${label}`));
    }
  }

  private resourceValue(address: string): Value {
    const resource = this.module.resources.get(address);
    if (resource === undefined) return this.undeclared(address);
    return this.collect(resource, address, (instance) =>
      unknownValue("apply", this.addressOf(address, instance.key), (name) =>
        this.attribute(resource, instance, name),
      ),
    );
  }

  private attribute(resource: Resource, instance: BlockInstance, name: string): Value | undefined {
    const { plan } = this.root.options;
    if (plan === undefined) return this.argument(resource, instance, name);
    const key = `planned ${instanceAddress(resource.address, instance.key)}.${name}`;
    return this.remember(key, attributeOf(instance.body, name)?.value, () => {
      const site = { owner: this, resource, instance };
      return plan.attribute(site, name, this.argument(resource, instance, name)) ?? OPAQUE;
    });
  }

  private argument(resource: Resource, instance: BlockInstance, name: string): Value | undefined {
    const expression = attributeOf(instance.body, name)?.value;
    if (expression === undefined) return undefined;
    const address = `${instanceAddress(resource.address, instance.key)}.${name}`;
    const configured = this.remember(address, expression, () => instance.value(name));
    const knowledge = this.source.knowledgeFor(this.root.module.folder);
    return readBack(knowledge, resource, name, configured, this.prefix + address);
  }

  private callValue(name: string): Value {
    const address = `module.${name}`;
    const call = this.module.calls.get(name);
    if (call === undefined) return this.undeclared(address);
    return this.collect(call, address, (instance) =>
      this.callValues.standIn(this.addressOf(address, instance.key), () =>
        this.child(call, instance),
      ),
    );
  }

  /** What a reference to a repeated block gives: a tuple for count, an object for for_each. */
  private collect(
    declaration: Declaration,
    address: string,
    valueOf: (instance: BlockInstance) => Value,
  ): Value {
    const repetition = repetitionOf(declaration.block);
    return this.remember(address, repetition?.value, () => {
      const instances = this.instancesOf(declaration);
      if (instances === undefined)
        return unknownValue(causeOf(repetition?.value, this.scope), this.addressOf(address));
      if (repetition === undefined) return instances[0] ? valueOf(instances[0]) : NULL;
      if (repetition.name.text === "count") return tupleValue(instances.map(valueOf));
      return objectValue(instances.map((instance) => [String(instance.key), valueOf(instance)]));
    });
  }

  private path(which: string): Value {
    const root = this.root.module.folder;
    const folder = which === "module" ? this.module.folder : root;
    const isAbsolute = which === "cwd" || this.module.dialect === "legacy";
    if (!["module", "root", "cwd"].includes(which)) return OPAQUE;
    return stringValue(isAbsolute ? folder : relative(root, folder) || ".");
  }

  /** It may be in a part that was not pasted, and even so it equals itself. */
  private undeclared(address: string): Value {
    return unknownValue("opaque", this.addressOf(address));
  }

  /** Whether this module, or one that called it, is the one in `folder`. */
  private runsWithin(folder: string): boolean {
    const { files } = this.source;
    if (files.realPath(folder) === files.realPath(this.module.folder)) return true;
    return this.caller?.parent.runsWithin(folder) ?? false;
  }

  private reachesCallLimit({ block }: ModuleCall, folder: string): boolean {
    if (this.runsWithin(folder)) {
      this.giveUp(attributeOf(block, "source")?.value, SELF_CALL);
      return true;
    }
    const { callDepth, moduleInstances } = EVALUATION_LIMITS;
    const isTooDeep = this.callNames.length >= callDepth;
    if (!isTooDeep && this.spent.moduleInstances < moduleInstances) return false;
    const limit = isTooDeep
      ? `${callDepth} module calls within each other`
      : `${withCommas(moduleInstances)} module instances`;
    this.giveUp(attributeOf(block, "source")?.value, `takes more than ${limit}`);
    return true;
  }

  private remember(
    address: string,
    expression: Expression | undefined,
    compute: () => Value,
  ): Value {
    const known = this.values.get(address);
    if (known === "pending") return this.giveUp(expression, "depends on itself");
    const { referenceDepth: depth, cutChains } = this.spent;
    const cutAt = this.cutAt.get(address);
    if (known && cutAt === undefined) return known;
    // From nearer by, the same chain may be within the limit.
    if (known && cutAt !== undefined && depth >= cutAt) {
      this.spent.cutChains += 1;
      return known;
    }
    if (!this.module.isCertain(address)) return OPAQUE;
    const { referenceDepth } = EVALUATION_LIMITS;
    if (expression && depth >= referenceDepth) {
      this.spent.cutChains += 1;
      return this.giveUp(expression, `ends a chain of more than ${referenceDepth} references`);
    }
    this.values.set(address, "pending");
    this.spent.referenceDepth += 1;
    let value: Value = OPAQUE;
    try {
      value = compute();
      return value;
    } finally {
      this.values.set(address, value);
      if (this.spent.cutChains > cutChains) this.cutAt.set(address, depth);
      else this.cutAt.delete(address);
      this.spent.referenceDepth -= 1;
    }
  }

  private giveUp(expression: Expression | undefined, reason: string): Value {
    if (expression) this.limitsReached.set(expression, reason);
    return OPAQUE;
  }
}

function namespace(member: (name: string) => Value): Value {
  return unknownValue("opaque", undefined, member);
}

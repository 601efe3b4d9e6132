import { relative, resolve } from "pathe";
import type { Files } from "../modules/files";
import type { Declaration, Module, ModuleCall, Resource } from "../modules/module";
import { isWithin } from "../modules/project";
import { attributeOf } from "../syntax/query";
import type { Block } from "../syntax/tree";
import { asBool, convert } from "../values/convert";
import { markSensitive } from "../values/inspect";
import { objectValue, stringValue, tupleValue, unknownValue, type Value } from "../values/value";
import {
  BlockInstance,
  expandRepetition,
  instanceAddress,
  type InstanceKey,
  repetitionOf,
} from "./block-instance";
import { evaluate } from "./expressions/evaluate";
import type { Scope } from "./expressions/scope";
import { readType } from "./expressions/type-constraint";

/** How many locals, variables and outputs one value may wait on in a row. */
export const MAX_REFERENCE_DEPTH = 100;
export const MAX_CALL_DEPTH = 20;

const OPAQUE = unknownValue("opaque");

/** Where an evaluation finds modules and files. */
export interface ModuleSource {
  readonly files: Files;
  module(folder: string): Module;
  boundaryOf(folder: string): string;
}

export interface Caller {
  readonly parent: ModuleInstance;
  readonly call: ModuleCall;
  readonly arguments: BlockInstance;
}

export interface InstanceOptions {
  readonly caller?: Caller;
  /** Stands in for what is given to a variable; undefined leaves that as it is. */
  readonly inputs?: (name: string) => Value | undefined;
}

/** A module under one set of inputs. Each value is worked out when it is first asked for. */
export class ModuleInstance {
  readonly scope: Scope;
  readonly caller: Caller | undefined;
  /** Such as `module.dns[0].`; empty in a root module. */
  readonly prefix: string;
  private readonly root: ModuleInstance;
  private readonly callDepth: number;
  private referenceDepth = 0;
  private readonly values = new Map<string, Value>();
  private readonly expansions = new Map<Block, BlockInstance[] | undefined>();
  private readonly children = new Map<BlockInstance, ModuleInstance>();

  constructor(
    readonly source: ModuleSource,
    readonly module: Module,
    private readonly options: InstanceOptions = {},
  ) {
    const { caller } = options;
    this.caller = caller;
    this.root = caller?.parent.root ?? this;
    this.callDepth = caller ? caller.parent.callDepth + 1 : 0;
    this.prefix = caller
      ? `${caller.parent.addressOf(`module.${caller.call.name}`, caller.arguments.key)}.`
      : "";
    this.scope = {
      dialect: module.dialect,
      resolve: (name) => this.resolve(name),
      readFile: (path) => this.readFile(path),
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

  /** The instances of a local module that this one calls. */
  childrenOf(call: ModuleCall): ModuleInstance[] {
    if (!this.module.isCertain(`module.${call.name}`)) return [];
    return (this.instancesOf(call) ?? []).flatMap((instance) => this.child(call, instance) ?? []);
  }

  variable(name: string): Value {
    return this.remember(`var.${name}`, () => {
      const block = this.module.variables.get(name)?.block;
      if (block === undefined) return unknownValue("input", this.addressOf(`var.${name}`));
      const declared = new BlockInstance(block, block, this.scope);
      let value = this.options.inputs?.(name) ?? this.givenValue(name);
      if (value?.kind === "null" && asBool(declared.value("nullable")) === false) value = undefined;
      if (value === undefined && attributeOf(block, "default")) value = declared.value("default");
      value = this.toDeclaredType(
        block,
        value ?? unknownValue("input", this.addressOf(`var.${name}`)),
      );
      return asBool(declared.value("sensitive")) ? markSensitive(value) : value;
    });
  }

  private givenValue(name: string): Value | undefined {
    if (this.caller) {
      const { call, arguments: given } = this.caller;
      return attributeOf(call.block, name) && given.value(name);
    }
    const assigned = this.module.assignedValues.get(name);
    return assigned && evaluate(assigned.attribute.value, this.scope);
  }

  private toDeclaredType(variable: Block, value: Value): Value {
    const constraint = attributeOf(variable, "type");
    // 0.11 only checks a type, and converting would lose the known members of an unknown value.
    const isPartlyKnown = value.kind === "unknown" && value.member !== undefined;
    if (constraint === undefined || this.module.dialect === "legacy" || isPartlyKnown) return value;
    const type = readType(constraint.value, this.scope);
    return (type && convert(value, type)) ?? OPAQUE;
  }

  private resolve(name: string): Value {
    switch (name) {
      case "var":
        return namespace((variable) => this.variable(variable));
      case "local":
        return namespace((local) => this.local(local));
      case "module":
        return namespace((call) => this.callValue(call));
      case "data":
        return namespace((type) => namespace((label) => this.resource(`data.${type}.${label}`)));
      case "path":
        return namespace((which) => this.path(which));
      case "terraform":
        return namespace((which) => unknownValue("input", `terraform.${which}`));
      default:
        return namespace((label) => this.resource(`${name}.${label}`));
    }
  }

  private local(name: string): Value {
    return this.remember(`local.${name}`, () => {
      const local = this.module.locals.get(name);
      return local ? evaluate(local.attribute.value, this.scope) : this.undeclared(`local.${name}`);
    });
  }

  private resource(address: string): Value {
    return this.remember(address, () => {
      const resource: Resource | undefined = this.module.resources.get(address);
      if (resource === undefined) return this.undeclared(address);
      // Having members marks it as an object. Their values are the provider's to normalise.
      return this.collect(resource, address, ({ key }) =>
        unknownValue("apply", this.addressOf(address, key), () => undefined),
      );
    });
  }

  private callValue(name: string): Value {
    const address = `module.${name}`;
    return this.remember(address, () => {
      const call = this.module.calls.get(name);
      if (call === undefined) return this.undeclared(address);
      return this.collect(call, address, (instance) =>
        unknownValue("opaque", this.addressOf(address, instance.key), (output) =>
          this.child(call, instance)?.output(output),
        ),
      );
    });
  }

  private output(name: string): Value {
    return this.remember(`output.${name}`, () => {
      const block = this.module.outputs.get(name)?.block;
      if (block === undefined) return this.undeclared(`output.${name}`);
      const output = new BlockInstance(block, block, this.scope);
      const value = output.value("value");
      return asBool(output.value("sensitive")) ? markSensitive(value) : value;
    });
  }

  /** What a reference to a repeated block gives: a tuple for count, an object for for_each. */
  private collect(
    declaration: Declaration,
    address: string,
    valueOf: (instance: BlockInstance) => Value,
  ): Value {
    const instances = this.instancesOf(declaration);
    const repetition = repetitionOf(declaration.block)?.name.text;
    if (instances && repetition === "count") return tupleValue(instances.map(valueOf));
    if (instances && repetition === "for_each") {
      return objectValue(instances.map((instance) => [String(instance.key), valueOf(instance)]));
    }
    return instances?.[0] ? valueOf(instances[0]) : unknownValue("apply", this.addressOf(address));
  }

  private child(call: ModuleCall, instance: BlockInstance): ModuleInstance | undefined {
    if (call.folder === undefined || this.callDepth >= MAX_CALL_DEPTH) return undefined;
    let child = this.children.get(instance);
    if (child === undefined) {
      const caller = { parent: this, call, arguments: instance };
      child = new ModuleInstance(this.source, this.source.module(call.folder), { caller });
      this.children.set(instance, child);
    }
    return child;
  }

  private path(which: string): Value {
    if (which === "root") return stringValue(".");
    if (which !== "module") return unknownValue("input", `path.${which}`);
    return stringValue(relative(this.root.module.folder, this.module.folder) || ".");
  }

  private readFile(path: string): string | undefined {
    const rootFolder = this.root.module.folder;
    const absolute = resolve(rootFolder, path);
    if (!isWithin(this.source.boundaryOf(rootFolder), absolute)) return undefined;
    const file = this.source.files.read(absolute);
    return file?.refusal === undefined ? file?.text : undefined;
  }

  /** It may be declared in JSON, or in a part that was not pasted; either way it equals itself. */
  private undeclared(address: string): Value {
    return unknownValue("opaque", this.addressOf(address));
  }

  private remember(address: string, compute: () => Value): Value {
    const known = this.values.get(address);
    if (known) return known;
    if (!this.module.isCertain(address)) return OPAQUE;
    if (this.root.referenceDepth >= MAX_REFERENCE_DEPTH) return OPAQUE;
    // A cycle meets this placeholder and ends.
    this.values.set(address, OPAQUE);
    this.root.referenceDepth += 1;
    try {
      const value = compute();
      this.values.set(address, value);
      return value;
    } finally {
      this.root.referenceDepth -= 1;
    }
  }
}

function namespace(member: (name: string) => Value): Value {
  return unknownValue("opaque", undefined, member);
}

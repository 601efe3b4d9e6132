import {
  isList,
  isObject,
  type Json,
  type JsonObject,
  membersOf,
  objectOf,
  objectsOf,
  textOf,
  textsOf,
} from "./json";

/** A module as the plan's `configuration` has it: with no locals, dynamic blocks, lifecycle or positions. */
export interface ConfiguredModule {
  /** Such as `module.dns.`, with no keys; empty in the root module. */
  readonly prefix: string;
  readonly body: JsonObject;
  readonly caller: { readonly parent: ConfiguredModule; readonly call: JsonObject } | undefined;
}

export interface ConfiguredResource {
  readonly module: ConfiguredModule;
  readonly body: JsonObject;
  /** Each argument's expression, and for a nested block one such object or a list of them. */
  readonly expressions: JsonObject;
  readonly providerKey: string | undefined;
}

export class Configuration {
  /** By prefix, each before those that it calls. */
  readonly modules = new Map<string, ConfiguredModule>();
  /** By address, with no keys. */
  readonly resources = new Map<string, ConfiguredResource>();
  readonly providers: ReadonlyMap<string, JsonObject>;

  constructor(json: JsonObject) {
    this.providers = new Map(membersOf(json["provider_config"]));
    this.add({ prefix: "", body: objectOf(json["root_module"]), caller: undefined });
  }

  private add(module: ConfiguredModule): void {
    this.modules.set(module.prefix, module);
    for (const body of objectsOf(module.body["resources"])) {
      this.resources.set(module.prefix + (textOf(body["address"]) ?? ""), {
        module,
        body,
        expressions: objectOf(body["expressions"]),
        providerKey: textOf(body["provider_config_key"]),
      });
    }
    for (const [name, call] of membersOf(module.body["module_calls"])) {
      const prefix = `${module.prefix}module.${name}.`;
      this.add({ prefix, body: objectOf(call["module"]), caller: { parent: module, call } });
    }
  }
}

export function constantOf(expression: Json | undefined): Json | undefined {
  return objectOf(expression)["constant_value"];
}

/** All that an expression, or a body of them, refers to. */
export function referencesIn(json: Json | undefined): string[] {
  if (isList(json)) return json.flatMap(referencesIn);
  if (!isObject(json) || "constant_value" in json) return [];
  const own = textsOf(json["references"]);
  return own.length > 0 ? own : Object.values(json).flatMap(referencesIn);
}

export function readsInstanceKey(json: Json | undefined): boolean {
  return referencesIn(json).some((reference) => /^(?:each|count)\./.test(reference));
}

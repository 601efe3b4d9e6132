/** What replaces a resource that is written with the plugin framework, and what it validates. Its schema is left to the binary. */
import {
  type Behaviour,
  type Field,
  fieldOf,
  type Fields,
  type ResourceSchema,
} from "../../server/src/knowledge/schema";
import { Executor, type Hooks } from "./conditions/executor";
import { assuming, operate, or } from "./conditions/formula";
import { isNonZero, referenceAt, rootReference } from "./conditions/references";
import type { Evaluator } from "./go/evaluator";
import { Closure, GoMap, Struct, Unknown, UNKNOWN, type Value } from "./go/values";
import { compact, mapFields, mapValues } from "./records";
import { replacingIf } from "./sdk/replacement";
import { ValidatorReader } from "./validators/reader";

const TYPES: Readonly<Record<string, Field["type"]>> = {
  String: "string",
  Bool: "bool",
  Int32: "number",
  Int64: "number",
  Float64: "number",
  List: ["list", "dynamic"],
  Set: ["set", "dynamic"],
  Map: ["map", "dynamic"],
};

export class FrameworkReader {
  private readonly validators: ValidatorReader;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly constantOf: Hooks["constantOf"],
  ) {
    this.validators = new ValidatorReader(evaluator, constantOf);
  }

  /** Fields that hold only behaviour. One whose declaration cannot be read is left out. */
  read(resource: Struct): Fields {
    const response = new Struct({ name: "resource.SchemaResponse" });
    this.evaluator.call(this.evaluator.member(resource, "Schema") ?? null, [
      UNKNOWN,
      UNKNOWN,
      response,
    ]);
    const schema = response.get("Schema");
    const modifyPlan = this.evaluator.member(resource, "ModifyPlan");
    const isOpen = mentionsReplacement(modifyPlan ?? null) || holdsFreshReplacing(schema);
    return this.fieldsOf(schema, isOpen && UNKNOWN, true);
  }

  /** A modifier of a block speaks for all that is in it. */
  private fieldsOf(holder: Value, inherited: Value, isTopLevel = false): Fields {
    const entries = membersOf(holder).map(([name, member]): [string, Field] => {
      const own = modifiersOf(member).map((each) =>
        this.conditionOf(each, member, isTopLevel ? name : undefined),
      );
      const condition = or(inherited, ...own);
      const inner = this.fieldsOf(member, condition);
      const fields = Object.keys(inner).length > 0 ? inner : undefined;
      const validator = this.validators.ofAttribute(member, kindOf(member));
      return [name, replacingIf({ ...this.defaultOf(member), validator, fields }, condition)];
    });
    return Object.fromEntries(entries);
  }

  private defaultOf(member: Struct): Behaviour {
    const maker = member.get("Default");
    if (maker === null) return {};
    const isStatic = maker instanceof Unknown && /^\w+default\.Static/.test(maker.name ?? "");
    const value = isStatic ? this.constantOf(maker.args?.[0] ?? null) : null;
    return typeof value === "object" ? { hasDefaultFunction: true } : { default: value };
  }

  /** Only a top-level field, which `name` is given for, can be named in a condition. */
  private conditionOf(modifier: Value, member: Struct, name: string | undefined): Value {
    if (modifier instanceof Struct) {
      const method = this.evaluator.member(modifier, `PlanModify${kindOf(member)}`);
      return mentionsReplacement(method ?? null) && UNKNOWN;
    }
    if (!(modifier instanceof Unknown) || modifier.name === undefined) return UNKNOWN;
    const verb = modifier.name.split(".")[1] ?? "";
    if (!verb.startsWith("RequiresReplace")) return false;
    // Left out, a computed field keeps its value.
    const isKept = member.get("Computed") === true && member.get("Default") === null;
    const changesOnlyIfSet = isKept || member.get("Required") === true;
    if (verb === "RequiresReplace" || (verb === "RequiresReplaceIfConfigured" && changesOnlyIfSet))
      return true;
    if (name === undefined) return UNKNOWN;

    const fields = { [name]: { type: TYPES[kindOf(member)], ...this.defaultOf(member) } };
    const before = referenceAt(rootReference("before", fields), name);
    const self = referenceAt(rootReference("self", fields), name);
    if (verb === "RequiresReplaceIfConfigured")
      return member.get("Default") === null ? or(isNonZero(self), UNKNOWN) : UNKNOWN;
    const decide = modifier.args?.[0];
    if (!(decide instanceof Closure)) return UNKNOWN;
    const values = { StateValue: before, PlanValue: self, ConfigValue: self };
    const request = new Struct({ name: "request" }, undefined, new Map(Object.entries(values)));
    const response = new Struct(
      { name: "response" },
      undefined,
      new Map([["RequiresReplace", false]]),
    );
    new Executor(this.evaluator, { constantOf: this.constantOf }).call(decide, [
      UNKNOWN,
      request,
      response,
    ]);
    return [operate("!=", before, self), operate("!=", self, before)].reduce(
      assuming,
      response.get("RequiresReplace"),
    );
  }
}

/** The binary's schema of such a resource, with what was read of each field. */
export function withFrameworkBehaviour(
  schema: ResourceSchema,
  read: Fields | undefined,
): ResourceSchema {
  return read ? { ...schema, fields: overlaid(schema.fields, read) } : schema;
}

function overlaid(real: Fields, read: Fields | undefined): Fields {
  return mapValues(real, (field, name) => {
    const { fields, ...behaviour } =
      fieldOf(read, name) ?? (name === "timeouts" ? { forceNew: false } : {});
    if (!field.fields) return { ...field, ...behaviour };
    if (fields) return { ...field, ...behaviour, fields: overlaid(field.fields, fields) };
    // The members of an object's type have no declarations of their own.
    const { forceNew, forceNewIf } = behaviour;
    const members = mapFields(field.fields, (each) => compact({ ...each, forceNew, forceNewIf }));
    return { ...field, ...behaviour, fields: members };
  });
}

function membersOf(holder: Value): [string, Struct][] {
  if (!(holder instanceof Struct)) return [];
  const members = ["Attributes", "Blocks"].flatMap((key) => {
    const map = holder.get(key);
    return map instanceof GoMap ? [...map.entries] : [];
  });
  return [
    ...members.filter(
      (each): each is [string, Struct] => typeof each[0] === "string" && each[1] instanceof Struct,
    ),
    ...membersOf(holder.get("NestedObject")),
  ];
}

/** Such as `String`, or `List` for a `ListNestedBlock`. */
function kindOf({ type }: Struct): string {
  return type.name.replace(/^\w+\.|(Nested)?(Attribute|Block)$/g, "").replace("Single", "Object");
}

function modifiersOf(member: Struct): Value[] {
  return [member, member.get("NestedObject")].flatMap((holder) =>
    holder instanceof Struct ? (holder.get("PlanModifiers") ?? []) : [],
  );
}

function mentionsReplacement(method: Value): boolean {
  return method instanceof Closure && method.node.text.includes("RequiresReplace");
}

/** Any update makes a computed attribute unknown, unless a modifier keeps it. If that replaces, so may any update. */
function holdsFreshReplacing(holder: Value): boolean {
  return membersOf(holder).some(([, member]) => {
    const modifiers = modifiersOf(member);
    const isOnlyReplacing =
      modifiers.length > 0 &&
      modifiers.every((each) => each instanceof Unknown && each.name?.endsWith(".RequiresReplace"));
    return isOnlyReplacing && member.get("Computed") === true && member.get("Default") === null;
  });
}

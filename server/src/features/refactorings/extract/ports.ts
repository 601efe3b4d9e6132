import type { ModuleAnalysis } from "../../../analysis/module-analysis";
import { blockText, freeName, quoted } from "../../../edits/code";
import { type Splice, spliceOf } from "../../../edits/splice";
import { repetitionOf } from "../../../evaluation/block-instance";
import { evaluate } from "../../../evaluation/expressions/evaluate";
import { typeOfAttribute } from "../../../evaluation/field-types";
import type { FoundSchema } from "../../../knowledge/schema";
import { splitAddress } from "../../../modules/addresses";
import type { Declaration } from "../../../modules/module";
import { expressionsBehind } from "../../../modules/references";
import { parseExpression } from "../../../syntax/parse";
import { asCall, attributeOf, blocksOf } from "../../../syntax/query";
import type { Expression, MemberStep, Step } from "../../../syntax/tree";
import { pathTo } from "../../../syntax/walk";
import { isPrimitive, typeOf } from "../../../values/type";
import type { Type } from "../../../values/value";
import { CALL_KEYWORDS } from "../../navigation/configuration-mentions";
import type { Mention, Reference } from "../../navigation/mention";

/** These say nothing of what a thing is. */
const STOCK_NAMES = new Set(["this", "main", "default", "current", "example"]);

/** A variable or an output of the new module. */
export interface Port {
  readonly name: string;
  /** Its value, in the terms of the side that gives it. */
  readonly code: string;
  /** Where it takes one attribute of a resource or a call, or of each instance. */
  readonly source?: { readonly address: string; readonly attribute: string };
  /** Set while it holds that attribute of each instance, and is only ever indexed. */
  collection?: "list" | "map";
}

interface Rerouted {
  /** The code that reads the port. */
  readonly head: string;
  readonly splices: readonly Splice[];
}

/** The values that cross the new module's boundary in one direction. */
export class Ports {
  private readonly byCode = new Map<string, Port>();

  /** `prefix` leads to a port from the side that reads it: `var` or `module.x`. */
  constructor(
    private readonly context: ModuleAnalysis,
    private readonly prefix: string,
  ) {}

  get all(): Port[] {
    return [...this.byCode.values()];
  }

  /** The code that reads a value through its port, which is added if it is new. */
  through(port: Port): string {
    const known = this.byCode.get(port.code);
    const isTaken = (name: string): boolean =>
      CALL_KEYWORDS.has(name) || this.all.some((other) => other.name === name);
    const { name } = known ?? { name: freeName(port.name, isTaken) };
    const collection = !known || known.collection ? port.collection : undefined;
    this.byCode.set(port.code, { ...port, name, collection });
    return `${this.prefix}.${name}`;
  }

  /**
   * Leads a reference through a port. An index stays where it is written: a condition, a `try` or a
   * count of zero there may be all that keeps it from failing.
   */
  reroute(mention: Mention, reference: Reference): Rerouted {
    const { address, name } = mention;
    const stem = stemOf(address);
    const [first, second, third] = reference.rest;
    const declaration = this.declarationOf(address);
    const repetition = declaration && repetitionOf(declaration.block)?.name.text;
    const isRead = (step: Step | undefined): step is MemberStep =>
      step?.kind === "member" && !!declaration && !this.mayFail(declaration, mention, step);
    const rerouted = (port: Port, end: number, ...others: Splice[]): Rerouted => {
      const head = this.through(port);
      return { head, splices: [{ start: reference.start, end, text: head }, ...others] };
    };

    if (!repetition && isRead(first)) {
      const source = { address, attribute: first.name };
      const code = `${address}.${first.name}`;
      return rerouted({ name: `${stem}_${first.name}`, code, source }, first.end);
    }
    const picks = first?.kind === "index" || (first?.kind === "splat" && repetition === "count");
    if (!repetition || !picks || !isRead(second))
      return rerouted({ name: stem, code: address }, name.end);

    const attribute = second.name;
    const isList = repetition === "count";
    const port: Port = {
      name: `${stem}_${attribute.replace(/s?$/, "s")}`,
      code: isList
        ? `${address}[*].${attribute}`
        : `{ for key, item in ${address} : key => item.${attribute} }`,
      source: { address, attribute },
    };
    if (first.kind === "splat") {
      const goesOn = third && (!first.dotted || third.kind === "member" || third.dotted);
      return goesOn ? rerouted(port, name.end, spliceOf(second, "")) : rerouted(port, second.end);
    }
    // `.0.1` would read as a number.
    const index = first.dotted ? [spliceOf(first, `[${mention.file.textOf(first.key)}]`)] : [];
    const collection = isList ? "list" : "map";
    return rerouted({ ...port, collection }, name.end, ...index, spliceOf(second, ""));
  }

  variableText(port: Port): string {
    const [, name = ""] = /^var\.(.*)/.exec(port.code) ?? [];
    const { module } = this.context;
    const declared = module.isAsWritten(port.code) ? module.variables.get(name) : undefined;
    const written = (argument: string): string | undefined => {
      const value = declared && attributeOf(declared.block, argument)?.value;
      return value && !declared.file.isJson ? declared.file.textOf(value) : undefined;
    };
    const description = written("description") ?? quoted(`The caller's ${subjectOf(port)}.`);
    const type = written("type") ?? this.typeText(port);
    const lines = [`description = ${description}`, `type = ${type}`, ...this.marks(port)];
    return blockText(`variable ${quoted(port.name)}`, ...lines);
  }

  outputText(port: Port): string {
    const description = `description = ${quoted(`The module's ${subjectOf(port)}.`)}`;
    const lines = [description, `value = ${port.code}`, ...this.marks(port)];
    return blockText(`output ${quoted(port.name)}`, ...lines);
  }

  private declarationOf(address: string): Declaration | undefined {
    const { resources, calls } = this.context.module;
    return resources.get(address) ?? calls.get(/^module\.(.*)/.exec(address)?.[1] ?? "");
  }

  /** OpenTofu's `enabled` can make an object null, and `try` may ask for an output that is not there. */
  private mayFail({ block }: Declaration, mention: Mention, step: MemberStep): boolean {
    if (blocksOf(block, "lifecycle").some((each) => attributeOf(each, "enabled"))) return true;
    if (mention.kind !== "call" || this.outputOf(mention.address, step.name)) return false;
    const around = mention.reference ? pathTo(mention.reference.attribute.value, step) : [];
    return around.some((each) => asCall(each, "try") ?? asCall(each, "can"));
  }

  private outputOf(address: string, name: string): Declaration | undefined {
    const { project, module } = this.context;
    const folder = module.calls.get(address.replace(/^module\./, ""))?.folder;
    return folder === undefined ? undefined : project.module(folder).outputs.get(name);
  }

  private schemaOf({ source }: Port): FoundSchema | undefined {
    const { project, module } = this.context;
    const resource = source && module.resources.get(source.address);
    return resource && project.schemaOf(module, resource);
  }

  /** Only a type that the value has whatever the inputs, as any other would convert it. */
  private typeText(port: Port): string {
    const { code, source, collection } = port;
    const element = source && typeOfAttribute(this.schemaOf(port), source.attribute);
    const type: Type =
      collection && element
        ? { kind: collection, element }
        : typeOf(evaluate(parsed(code), this.context.beforeInputs.scope));
    if (isPrimitive(type)) return type.kind;
    return "element" in type && isPrimitive(type.element)
      ? `${type.kind}(${type.element.kind})`
      : "any";
  }

  /** A mark within a value passes by itself. One on the whole would then be more than it had. */
  private marks(port: Port): string[] {
    const { module, beforeInputs, actualInstances } = this.context;
    const expression = parsed(port.code);
    const isEphemeral = expressionsBehind(module, [expression]).some((each) =>
      this.isEphemeral(each),
    );
    if (isEphemeral) return ["ephemeral = true"];
    const isSensitive = [beforeInputs, ...actualInstances].every(
      ({ scope }) => evaluate(expression, scope).sensitive,
    );
    return isSensitive ? ["sensitive = true"] : [];
  }

  private isEphemeral(expression: Expression): boolean {
    const { address = "", steps = [] } = splitAddress(expression) ?? {};
    if (address.startsWith("ephemeral.") || address === "terraform.applying") return true;
    const member = steps.find((step) => step.kind === "member");
    const declaration = address.startsWith("var.")
      ? this.context.module.variables.get(address.slice("var.".length))
      : member && this.outputOf(address, member.name);
    const flag = declaration && attributeOf(declaration.block, "ephemeral")?.value;
    return flag?.kind === "keyword" && flag.value === true;
  }
}

/** A short name for what an address names: `aws_vpc.this` gives `vpc`, and `aws_vpc.edge` gives `edge`. */
export function stemOf(address: string): string {
  const [type = "", name = ""] = address.split(".").slice(-2);
  return STOCK_NAMES.has(name) && type.includes("_") ? type.replace(/^[^_]*_(?=\D)/, "") : name;
}

function subjectOf({ code, source }: Port): string {
  return source ? `${source.address}.${source.attribute}` : code;
}

function parsed(code: string): Expression {
  return parseExpression(code, "modern").expression;
}

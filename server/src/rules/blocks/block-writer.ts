import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { shapeIn } from "../../analysis/reads";
import { elementOf, type Shape, UNSURE_SHAPE } from "../../analysis/shapes";
import {
  bareText,
  bodyOfLines,
  dynamicText,
  operandText,
  quoted,
  repeatedText,
} from "../../edits/code";
import { namer } from "../../edits/iteration";
import { type Splice, textWith } from "../../edits/splice";
import { anyInstance } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { settableFields } from "../../knowledge/block-shapes";
import { fieldsOf, unwrap } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Expression } from "../../syntax/tree";
import { elementsOf, isMapping, isSequence, type Value } from "../../values/value";
import { blockAmong, type IntendedBlock } from "./block-names";

type Entries = ReadonlyMap<string, Expression>;

/** Writes, as blocks, values that stand within one resource. Each method gives undefined where it cannot. */
export class BlockWriter {
  private readonly freeName: (wanted: string) => string;

  constructor(
    private readonly context: ModuleAnalysis,
    private readonly file: SourceFile,
    private readonly resource: Block,
  ) {
    this.freeName = namer(resource);
  }

  /** Literal objects are written out, and anything else feeds a dynamic block. No blocks give "". */
  blocksFor(value: Expression, intended: IntendedBlock): string | undefined {
    const objects = literalObjects(unwrap(value));
    if (objects === undefined)
      return this.context.isLegacy ? undefined : this.fromExpression(value, intended);
    const bodies = objects.map((entries) => this.bodyOf(entries, intended, []));
    return bodies.every((body) => body !== undefined)
      ? repeatedText(intended.type, bodies)
      : undefined;
  }

  bodyOf(
    entries: Entries,
    { shape, fields }: IntendedBlock,
    splices: readonly Splice[],
  ): string | undefined {
    const [plain, nested]: [string[], string[]] = [[], []];
    for (const [name, value] of entries) {
      const inner = blockAmong(fields, name);
      // An empty list says "none" where leaving it out may say "as it is".
      const staysAssigned = inner?.shape.assignable && !literalObjects(value)?.length;
      if (shape.computed?.includes(name) && isNull(value)) continue;
      if (!settableFields(shape).includes(name)) return undefined;
      if (staysAssigned || !shape.nested?.includes(name)) {
        plain.push(`${name} = ${textWith(this.file, value, splices)}`);
        continue;
      }
      const text = inner && splices.length === 0 ? this.blocksFor(value, inner) : undefined;
      if (text === undefined) return undefined;
      nested.push(text);
    }
    return bodyWithBlocks(plain, nested);
  }

  private fromExpression(expression: Expression, intended: IntendedBlock): string | undefined {
    const { context, file, resource } = this;
    const code = bareText(file, expression);
    const typed = this.fromShape(code, shapeIn(context, expression), intended);
    if (typed !== undefined) return typed;

    const { type, shape } = intended;
    const value = evaluate(expression, anyInstance(resource, context.standalone.scope).scope);
    // A splat makes a list of one object, and an empty one of null.
    const mayBeObject = shape.single === true && !isSequence(value);
    const elements = mayBeObject && value.kind !== "null" ? [value] : elementsOf(value);
    const isObject = (element: Value): boolean => isMapping(element) || element.kind === "unknown";
    // Without a type, each block that could be nested would need a dynamic block of its own.
    if (!(mayBeObject || isSequence(value) || value.kind === "unknown") || shape.nested?.length)
      return undefined;

    const iterator = this.freeName(type);
    const fields = settableFields(shape);
    const holdsBareValues = fields.length === 1 && elements.some(({ kind }) => kind === "string");
    if (!holdsBareValues && !elements.every(isObject)) return undefined;
    const lines = fields.map((field) => {
      if (holdsBareValues) return `${field} = ${iterator}.value`;
      if (shape.required?.includes(field)) return `${field} = ${iterator}.value.${field}`;
      return `${field} = lookup(${iterator}.value, ${quoted(field)}, null)`;
    });
    const collection = mayBeObject ? `${operandText(code)}[*]` : code;
    return dynamicText({ type, collection, iterator, body: bodyOfLines(lines) });
  }

  /** For objects whose members are declared: only those are passed on, at any depth. */
  private fromShape(code: string, source: Shape, intended: IntendedBlock): string | undefined {
    const { type, shape, fields } = intended;
    const object = source.kind === "object" ? source : elementOf(source);
    if (object.kind !== "object" || !object.names?.length) return undefined;
    const iterator = this.freeName(type);
    const [plain, nested]: [string[], string[]] = [[], []];
    for (const name of object.names) {
      if (!settableFields(shape).includes(name)) return undefined;
      const [member, inner] = [`${iterator}.value.${name}`, blockAmong(fields, name)];
      if (!shape.nested?.includes(name)) {
        plain.push(`${name} = ${member}`);
        continue;
      }
      const memberShape = object.member(name) ?? UNSURE_SHAPE;
      const orNone = memberShape.kind === "object" ? member : `coalesce(${member}, [])`;
      const text =
        inner && memberShape.kind !== "map" && this.fromShape(orNone, memberShape, inner);
      if (!text) return undefined;
      nested.push(text);
    }
    const collection = source === object ? `${operandText(code)}[*]` : code;
    return dynamicText({ type, collection, iterator, body: bodyWithBlocks(plain, nested) });
  }
}

/** Those of a literal list, of one literal object, or none for null. */
export function literalObjects(value: Expression): Entries[] | undefined {
  if (isNull(value)) return [];
  const elements = value.kind === "tuple" ? value.elements : [value];
  const objects = elements.map((element) =>
    element.kind === "object" ? fieldsOf(element) : undefined,
  );
  return objects.every((entries) => entries !== undefined) ? objects : undefined;
}

function isNull(value: Expression): boolean {
  return value.kind === "keyword" && value.value === null;
}

function bodyWithBlocks(lines: readonly string[], blocks: readonly string[]): string {
  const paragraphs = [lines.join("\n"), ...blocks].filter((paragraph) => paragraph !== "");
  return paragraphs.length === 0 ? "" : bodyOfLines([paragraphs.join("\n\n")]);
}

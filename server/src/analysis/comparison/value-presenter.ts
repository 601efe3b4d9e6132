import { type BlockInstance, collectionOf } from "../../evaluation/block-instance";
import type { ModuleInstance, PlanModel } from "../../evaluation/module-instance";
import { isSet, shapeAt } from "../../knowledge/field-shapes";
import type { Field } from "../../knowledge/schema";
import type { Declaration } from "../../modules/module";
import { attributeOf, blocksGenerating } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Attribute, Expression } from "../../syntax/tree";
import { attributesWithin } from "../../syntax/walk";
import { convert } from "../../values/convert";
import { floatText } from "../../values/numbers/decimal";
import { piecesOf } from "../../values/pieces";
import {
  isCollection,
  isMapping,
  isSequence,
  tupleValue,
  type UnknownValue,
  unknownValue,
  type Value,
} from "../../values/value";
import { givenFields, unknownBlocks } from "../content";
import type { Shown } from "../diff/shown";
import type { Numbering } from "./numbering";
import type { Recipes } from "./recipes";
import { SizeBudget } from "./size-budget";
import type { Unknowns } from "./unknowns";

/** What the two revisions share, so that equal things get equal numbers. */
export interface Notation {
  readonly numbering: Numbering;
  readonly unknowns: Unknowns;
  readonly recipes: Recipes;
  readonly secrecy: Secrecy | undefined;
}

export interface Secrecy {
  /** Whether an argument is hidden although its value has no mark. */
  hides(owner: ModuleInstance, attribute: Attribute | undefined, value: Value): boolean;
  learn(secret: Value): void;
}

/** A top-level block whose arguments are shown. */
export interface Subject extends Declaration {
  readonly owner: ModuleInstance;
  readonly shape: Field | undefined;
}

/** An argument, or the nested blocks of one type. */
interface FieldSite {
  readonly subject: Subject;
  /** The block that holds it. */
  readonly instance: BlockInstance;
  readonly name: string;
  readonly shape: Field | undefined;
  /** Dotted, from the subject. */
  readonly path: string;
}

/** Tells an unknown with no origin from any other. */
type Recipe = () => string;

const LONGEST_EXPRESSION = 100;

/** Turns the values of one revision into those of a review. It hides what is marked, and learns it. */
export class ValuePresenter {
  /** The reference that an unknown stands for, by the key of its origin. */
  readonly labels = new Map<string, string>();
  readonly budget = new SizeBudget();

  /** `plan` gives the model under which the values are made. */
  constructor(
    private readonly notation: Notation,
    private readonly plan: () => PlanModel | undefined,
  ) {}

  block(subject: Subject, instance: BlockInstance, shape = subject.shape, path = ""): Shown {
    const entries = givenFields(instance, path).map((name): [string, Shown] => {
      const site = { subject, instance, name, shape: shapeAt(shape, name), path: path + name };
      return [name, attributeOf(instance.body, name) ? this.argument(site) : this.nested(site)];
    });
    return { entries: entries.filter(([, value]) => value !== null) };
  }

  /** `value` is that of `expression`, after any conversion. */
  written(
    subject: Pick<Subject, "owner" | "file" | "block" | "earlierForms">,
    { scope }: Pick<BlockInstance, "scope">,
    expression: Expression | undefined,
    value: Value,
    shape?: Field,
  ): Shown {
    const { owner: module, block: holder } = subject;
    const recipe = (): string =>
      String(expression && this.notation.recipes.of({ module, expression, scope, holder }));
    // The spans of an override lie in another file.
    const source =
      expression && !subject.earlierForms ? shortText(subject.file, expression) : undefined;
    return this.value(this.withinLimits(value), shape, recipe, source);
  }

  /** For a value that is not compared with another. */
  alone(value: Value): Shown {
    return this.value(value, undefined, () => "");
  }

  private argument({ subject, instance, name, shape }: FieldSite): Shown {
    const value = instance.value(name);
    const attribute = attributeOf(instance.body, name);
    const isSecret = this.notation.secrecy?.hides(subject.owner, attribute, value);
    const expression = attribute?.value;
    return this.written(
      subject,
      instance,
      expression,
      isSecret ? { ...value, sensitive: true } : value,
      shape,
    );
  }

  private nested({ subject, instance, name: type, shape, path }: FieldSite): Shown {
    const blocks = instance.nested(type);
    if (blocks === undefined) return this.unknownBlocks(subject, instance, type);
    if (blocks.length === 0) return null;
    const items = blocks.map((block) =>
      this.block(subject, block, shapeAt(shape, 0) ?? {}, `${path}.`),
    );
    if (shape?.nesting === "single" && items.length === 1) return items[0] ?? null;
    return isSet(shape) ? { set: items } : items;
  }

  private unknownBlocks(subject: Subject, instance: BlockInstance, type: string): Shown {
    const generators = blocksGenerating(instance.body, type);
    const where = { module: subject.owner, scope: instance.scope, holder: subject.block };
    const recipe = (): string =>
      attributesWithin(generators)
        .map(
          ({ name, value }) =>
            `${name.text}=${this.notation.recipes.of({ ...where, expression: value })}`,
        )
        .join();
    const collection = generators.map(collectionOf).find((each) => each !== undefined);
    const source = collection && !subject.earlierForms && shortText(subject.file, collection);
    const label = source ? `a block for each of ${source}` : undefined;
    return this.value(unknownBlocks(instance, type), undefined, recipe, label);
  }

  private withinLimits(value: Value): Value {
    return value.kind === "null" || this.budget.admits(value) ? value : unknownValue("opaque");
  }

  private value(given: Value, shape: Field | undefined, recipe: Recipe, source?: string): Shown {
    if (given.kind === "null") return null;
    if (given.sensitive || shape?.sensitive) return this.secret(given, shape, recipe);
    if (given.kind === "unknown") {
      const { unknowns } = this.notation;
      const label = this.labelOf(given) ?? source;
      return unknowns.show(unknowns.resolved(given, this.plan()), label, recipe);
    }
    // JSON may write the only block of a list as an object.
    if (isMapping(given) && (shape?.nesting === "list" || shape?.nesting === "set"))
      return this.value(tupleValue([given]), shape, recipe);
    const part = (inner: Value, step: string | number): Shown =>
      this.value(inner, shapeAt(shape, step), () => `${recipe()} ${step}`);
    if (isMapping(given))
      return { entries: [...given.entries].map(([key, entry]) => [key, part(entry, key)]) };
    if (isSequence(given)) {
      const items = given.items.map(part);
      const isTyped = (shape?.type ?? shape?.nesting) !== undefined;
      const isUnordered = isTyped ? isSet(shape) : given.kind === "set";
      return isUnordered ? { set: items } : items;
    }
    return primitive(given, shape);
  }

  private secret(value: Value, shape: Field | undefined, recipe: Recipe): Shown {
    const { secrecy, numbering, unknowns } = this.notation;
    // A collection, such as an output, is often marked for one part, which is learnt where it is written.
    if (!isCollection(value) || shape?.sensitive) secrecy?.learn(value);
    return {
      secret: numbering.of(unknowns.fingerprint(value, this.plan()) ?? `recipe ${recipe()}`),
    };
  }

  /** Such as `aws_vpc.main.id`, or a template of such references. */
  private labelOf(value: UnknownValue): string | undefined {
    const own = ({ cause, origin }: UnknownValue): string | undefined =>
      cause === "input" && origin?.kind === "ref"
        ? origin.address
        : origin && this.labels.get(origin.key);
    const pieces = piecesOf(value);
    if (!pieces.some((piece) => typeof piece === "string")) return own(value);
    const parts = pieces.map((piece) =>
      typeof piece === "string" ? JSON.stringify(piece).slice(1, -1) : `\${${own(piece) ?? "…"}}`,
    );
    return `"${parts.join("")}"`;
  }
}

/** As the provider gets it: `ttl = "300"` is a number. */
function primitive(given: Value, shape: Field | undefined): Shown {
  const type = shape?.type;
  const isTyped = type === "string" || type === "number" || type === "bool";
  const value = (isTyped ? convert(given, { kind: type }) : undefined) ?? given;
  if (value.kind === "number") return { number: floatText(value.float) };
  if (value.kind === "bool") return value.truth;
  // git may hold a file with other line ends than the working copy has.
  return value.kind === "string" ? value.text.replaceAll("\r\n", "\n") : null;
}

function shortText(file: SourceFile, expression: Expression): string | undefined {
  if (expression.end - expression.start > LONGEST_EXPRESSION) return undefined;
  const text = file.textOf(expression);
  return text.includes("\n") ? undefined : text;
}

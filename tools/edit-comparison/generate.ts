/** Seeded edits to resources with literal arguments. Many are refused by their provider, and then left out. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { Knowledge } from "../../server/src/knowledge/knowledge";
import { type Field, type Fields, isSettable } from "../../server/src/knowledge/schema";
import { readFacts, readPack } from "../facts";

type Json = string | number | boolean | null | Json[] | Body;
export interface Body {
  [name: string]: Json;
}

export interface GeneratedEdit {
  readonly type: string;
  readonly fields: Fields;
  readonly before: Body;
  readonly after: Body;
}

/** A resource, or a block in it, on both sides. */
interface Place {
  readonly fields: Fields;
  readonly path: string;
  readonly before: Body;
  readonly after: Body;
}

/** Of the edits, those to a type that resources/ does not list. */
const OTHER_TYPES = 0.3;
const SECOND_EDIT = 0.15;

/** The first whose pattern matches an argument's name gives its text. */
const TEXTS: readonly (readonly [RegExp, string])[] = [
  [/arns?$/, "arn:aws:iam::123456789012:role/example1"],
  [/policy$|json$/, '{"Version":"1"}'],
  [/cidr|address_prefix/, "10.1.0.0/16"],
  [/^location$/, "westeurope"],
  [/^/, "example1"],
];

const knowledge = new Knowledge({ readFacts, readPack });

export class EditGenerator {
  private readonly catalogue: Body;
  private draws = 0;

  constructor(
    private readonly provider: string,
    private readonly version: string,
    private readonly seed: string,
  ) {
    const text = readFileSync(join(__dirname, "resources", `${provider}.yaml`), "utf8");
    this.catalogue = parse(text, { merge: true, maxAliasCount: -1 }) as Body;
  }

  get listedTypes(): string[] {
    return Object.keys(this.catalogue);
  }

  next(): GeneratedEdit {
    const listed = this.listedTypes;
    const all =
      knowledge.pack(this.provider, this.version)?.typesIn("resource", this.version) ?? [];
    // The earlier a type is listed, the more often it is drawn.
    const common = listed[Math.floor(this.random() ** 1.5 * listed.length)] ?? "";
    const type = this.random() < OTHER_TYPES ? this.pick(all) : common;
    const fields = knowledge.schema("resource", type, this.version)?.fields ?? {};
    const template = this.catalogue[type] ?? this.sampleBody(type, fields, "");

    const choices = new Map<Json, number>();
    const before = this.instance(template, choices) as Body;
    const isChoiceEdited = choices.size > 0 && this.random() < 0.5;
    if (isChoiceEdited) this.chooseAnother(choices);
    const after = this.instance(template, choices) as Body;
    const others = Number(!isChoiceEdited) + Number(this.random() < SECOND_EDIT);
    for (let count = 0; count < others; count++)
      this.edit(type, { fields, path: "", before, after });
    return JSON.stringify(before) === JSON.stringify(after)
      ? this.next()
      : { type, fields, before, after };
  }

  private random(): number {
    const hash = createHash("sha256").update(`${this.seed} ${this.provider} ${this.draws++}`);
    return hash.digest().readUInt32BE() / 2 ** 32;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item;
  }

  /** `choices` has the position that is taken in each list of values, and gains those that it lacks. */
  private instance(template: Json, choices: Map<Json, number>): Json {
    if (Array.isArray(template)) return template.map((each) => this.instance(each, choices));
    if (!isBody(template)) return template;
    const { one } = template;
    if (Array.isArray(one)) {
      choices.set(one, choices.get(one) ?? Math.floor(this.random() * one.length));
      return this.instance(one[choices.get(one) ?? 0] ?? null, choices);
    }
    const entries = Object.entries(template).map(([name, each]) => [
      name,
      this.instance(each, choices),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== null)) as Body;
  }

  private chooseAnother(choices: Map<Json, number>): void {
    const [values, position] = this.pick([...choices]) as [Json[], number];
    choices.set(
      values,
      (position + 1 + Math.floor(this.random() * (values.length - 1))) % values.length,
    );
  }

  /** Changes or removes a written field, or brings in one that is not written. */
  private edit(type: string, place: Place): void {
    const { fields, path, before, after } = place;
    const unwritten = Object.entries(fields)
      .filter(
        ([name, field]) =>
          isSettable(field) && !field.deprecated && !(name in before) && !(name in after),
      )
      .map(([name]) => name)
      .filter((name) => !/^(id|timeouts|tags_all)$/.test(name));
    const written = Object.keys(after);
    const isNew = unwritten.length > 0 && (written.length === 0 || this.random() < 0.45);
    const name = this.pick(isNew ? unwritten : written);
    const field = fields[name];
    if (field === undefined) return;
    if (isNew) {
      const value = this.sample(type, field, path + name);
      // A state that is made up cannot say what the cloud had chosen for a computed field, so none is added.
      const side = this.pick(
        field.computed ? ["before", "both"] : ["before", "both", "after", "after"],
      );
      if (side !== "after") before[name] = value;
      if (side !== "before") after[name] = structuredClone(value);
      if (side !== "both") return;
    } else if (field.optional && this.random() < 0.15) {
      delete after[name];
      return;
    }

    const [old, block] = [before, after].map((body) => [body[name] ?? null].flat()[0] ?? null);
    if (!field.fields || !isBody(block) || !isBody(old)) {
      after[name] = this.changed(after[name] ?? null, this.valuesOf(type, field, path + name));
      return;
    }
    this.edit(type, { fields: field.fields, path: `${path}${name}.`, before: old, after: block });
    if (field.maxItems === 1 || field.nesting === "single" || this.random() < 0.4) return;
    // The edited block comes or goes beside the unedited one, or the two change places.
    [before[name], after[name]] = this.pick<[Json, Json]>([
      [[old], [old, block]],
      [[old], [block, old]],
      [[old, block], [old]],
      [[block, old], [old]],
      [
        [old, block],
        [block, old],
      ],
    ]).map((side) => structuredClone(side)) as [Json, Json];
  }

  private changed(value: Json, allowed: readonly string[]): Json {
    if (typeof value === "boolean") return !value;
    if (Array.isArray(value)) {
      const other = this.changed(value[0] ?? null, allowed);
      return this.pick([
        [...value, other],
        [other, ...value.slice(1)],
      ]);
    }
    if (isBody(value)) return { ...value, added: Object.values(value)[0] ?? "example" };
    const others = allowed.filter((each) => each !== String(value));
    if (others.length > 0) return this.pick(others);
    if (typeof value !== "string") return Number(value) + this.pick(value === 1 ? [1] : [-1, 1]);
    if (this.random() < 0.06) return value.toUpperCase();
    if (/^[\d.]+\/\d+$/.test(value)) return value.replace(/^\d+/, "11");
    return /\d/.test(value)
      ? value.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10))
      : `${value}2`;
  }

  private valuesOf(type: string, field: Field, path: string): readonly string[] {
    return (
      field.allowed ??
      knowledge.completionPack(this.provider, this.version)?.values[type]?.[path] ??
      []
    );
  }

  private sampleBody(type: string, fields: Fields, prefix: string): Body {
    const names = Object.keys(fields).filter((name) => isSettable(fields[name] ?? {}));
    const needed = names.filter((name) => {
      const { required, exactlyOneOf, atLeastOneOf } = fields[name] ?? {};
      return required ?? (exactlyOneOf ?? atLeastOneOf)?.[0] === prefix + name;
    });
    // Some providers crash on an empty block.
    const given =
      needed.length > 0 || prefix === ""
        ? needed
        : names.filter((name) => fields[name]?.type).slice(0, 1);
    return Object.fromEntries(
      given.map((name) => [name, this.sample(type, fields[name] ?? {}, prefix + name)]),
    );
  }

  private sample(type: string, field: Field, path: string): Json {
    if (field.fields) return this.sampleBody(type, field.fields, `${path}.`);
    const [kind, element] = typeof field.type === "object" ? field.type : [field.type];
    if (kind === "bool") return this.random() < 0.7;
    const allowed = this.valuesOf(type, field, path);
    const text = allowed.length > 0 ? this.pick(allowed) : undefined;
    if (kind === "number") return Number(text ?? field.default ?? 2);
    const plain =
      text ?? TEXTS.find(([pattern]) => pattern.test(path.replace(/.*\./, "")))?.[1] ?? "";
    const item = element === "number" ? 2 : plain;
    if (kind === "map") return { key: item };
    return kind === "list" || kind === "set" ? [item] : plain;
  }
}

function isBody(value: Json | undefined): value is Body {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function resourceText(type: string, name: string, body: Body, fields: Fields): string {
  return `resource "${type}" "${name}" {\n${bodyText(body, fields)}}\n`;
}

function bodyText(body: Body, fields: Fields): string {
  const items = Object.entries(body).flatMap(([name, value]) => {
    const { fields: inner, form } = fields[name] ?? {};
    if (!inner || form === "objects") return `${name} = ${JSON.stringify(value)}\n`;
    return [value].flat().map((block) => `${name} {\n${bodyText(block as Body, inner)}}\n`);
  });
  return items.join("");
}

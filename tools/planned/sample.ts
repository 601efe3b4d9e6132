import {
  type Field,
  type Fields,
  isSettable,
  type TypeSpec,
} from "../../server/src/knowledge/schema";

/** Of no type and no value, so that every validation lets it pass. */
const UNKNOWN = "jsondecode(timestamp())";
/** Optional, but providers work other attributes out from them. */
const USUALLY_SET = new Set(["name", "domain_name", "validation_method", "project"]);
const AZURE_GROUP = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example";

/** The first whose pattern matches an argument's name gives its text. */
const TEXTS: readonly (readonly [RegExp, string])[] = [
  [/arns?$/, "arn:aws:iam::123456789012:role/example"],
  [/policy$|json$/, "{}"],
  [/cidr/, "10.0.0.0/16"],
  [/^domain_name$/, "example.com"],
  [/^validation_method$/, "DNS"],
  [/^resource_group_id$/, AZURE_GROUP],
  [/^/, "example"],
];

export interface Line {
  readonly text: string;
  /** The argument that the line sets. */
  readonly path?: string;
}

/** The least configuration of one resource type, mended as Terraform objects to it. */
export class Sample {
  private readonly unknown = new Set<string>();
  private readonly added = new Set<string>();

  constructor(
    readonly type: string,
    readonly fields: Fields,
  ) {}

  lines(): Line[] {
    return [
      { text: `resource "${this.type}" "it" {` },
      ...this.body(this.fields, ""),
      { text: "}" },
    ];
  }

  sets(path: string): boolean {
    return this.lines().some((line) => line.path === path);
  }

  /** Answers an error about `line`. Returns whether that changed anything. */
  mend(line: Line | undefined, message: string): boolean {
    const wanted = /one of\s+`([\w.]+)/.exec(message)?.[1]?.replaceAll(".0.", ".");
    if (wanted !== undefined && message.includes("must be specified")) {
      return addTo(this.added, wanted);
    }
    return line?.path !== undefined && addTo(this.unknown, line.path);
  }

  private body(fields: Fields, prefix: string): Line[] {
    return Object.entries(fields).flatMap(([name, field]): Line[] => {
      const path = prefix + name;
      if (!this.needs(path, field)) return [];
      if (field.form === "block") {
        const inner = this.body(field.fields ?? {}, `${path}.`);
        return [
          { text: `${name} {` },
          ...(inner.length > 0 ? inner : filler(field)),
          { text: "}" },
        ];
      }
      const value = this.unknown.has(path) ? UNKNOWN : valueOf(name, field.type);
      return [{ text: `${name} = ${value}`, path }];
    });
  }

  private needs(path: string, field: Field): boolean {
    if (field.required || (USUALLY_SET.has(path) && isSettable(field))) return true;
    return [...this.added].some((added) => `${added}.`.startsWith(`${path}.`));
  }
}

/** Some providers crash on an empty block. */
function filler({ fields = {} }: Field): Line[] {
  const [name] =
    Object.entries(fields).find(([, each]) => each.optional && each.type && !each.computed) ?? [];
  return name === undefined ? [] : [{ text: `${name} = ${UNKNOWN}` }];
}

function addTo(paths: Set<string>, path: string): boolean {
  const isNew = !paths.has(path);
  paths.add(path);
  return isNew;
}

function valueOf(name: string, type: TypeSpec | undefined): string {
  if (type === "string") return JSON.stringify(TEXTS.find(([pattern]) => pattern.test(name))?.[1]);
  if (type === "number") return "1";
  if (type === "bool") return "false";
  if (type === undefined || type === "dynamic") return UNKNOWN;
  if (type[0] === "map") return `{ key = ${valueOf(name, type[1])} }`;
  return type[0] === "list" || type[0] === "set" ? `[${valueOf(name, type[1])}]` : UNKNOWN;
}

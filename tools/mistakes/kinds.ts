/** The everyday mistakes that can be made in a working configuration. */
import { attributesOf, blocksOf, literalText, META_BLOCKS } from "../../server/src/syntax/query";
import type { Attribute, Block, Expression, Span } from "../../server/src/syntax/tree";
import { variable } from "../../test/support/fixtures";

/** One resource of a configuration, and a way to choose. */
export interface Subject {
  readonly text: string;
  readonly resource: Block;
  readonly pick: <Item>(items: readonly Item[]) => Item | undefined;
}

export interface Mistake {
  readonly replaced: Span;
  readonly code: string;
  /** Declarations that it needs, which are sound themselves. */
  readonly support?: string;
  /** Where a finding may also stand: the header of the block that is changed. */
  readonly header?: Span;
}

export type Kind = (subject: Subject) => Mistake | undefined;

type Test = (value: Expression, attribute: Attribute) => boolean;

const VARIABLES = [
  variable("names", '["a"]', "type = list(string)"),
  variable("labels", '{ a = "b" }', "type = map(string)"),
  variable("enabled", "true", "type = bool"),
  variable("disk", "{ size = 1 }", "type = object({ size = number })"),
].join("");

const isText: Test = (value) =>
  Boolean(literalText(value)) && !("heredoc" in value && value.heredoc);
const isName: Test = (value, attribute) =>
  isText(value, attribute) && attribute.name.text.endsWith("name");
const isNumber: Test = ({ kind }) => kind === "number";
const isNumberOrBool: Test = ({ kind }) => kind === "number" || kind === "keyword";
const isReference: Test = (value) =>
  value.kind === "traversal" &&
  value.steps.length === 2 &&
  value.steps.every(({ kind }) => kind === "member") &&
  value.source.kind === "variable" &&
  value.source.name !== "data";
const isScalar: Test = (...args) =>
  [isText, isNumberOrBool, isReference].some((test) => test(...args));
const isListOfOne: Test = (value, attribute) =>
  value.kind === "tuple" &&
  value.elements.length === 1 &&
  value.elements.every((element) => isScalar(element, attribute));

function bodiesIn(block: Block): Block[] {
  const nested = blocksOf(block).filter(
    ({ type }) => !META_BLOCKS.has(type.text) && type.text !== "dynamic",
  );
  return [block, ...nested.flatMap(bodiesIn)];
}

function headerOf(block: Block): Span {
  return { start: block.start, end: block.open };
}

function addressOf({ resource }: Subject): string {
  return resource.labels.map(({ text }) => text).join(".");
}

/** Rewrites one argument, or only its value. `change` gives undefined for one that will not do. */
function rewriting(
  part: "argument" | "value",
  test: Test,
  change: (code: string, subject: Subject) => string | undefined,
): Kind {
  return (subject) => {
    const { text, resource, pick } = subject;
    const fitting = bodiesIn(resource).flatMap((body) =>
      attributesOf(body)
        .filter((attribute) => test(attribute.value, attribute))
        .map((attribute) => ({ body, replaced: part === "value" ? attribute.value : attribute })),
    );
    const { body, replaced } = pick(fitting) ?? {};
    const code = replaced && change(text.slice(replaced.start, replaced.end), subject);
    if (!body || !replaced || code === undefined) return undefined;
    const header = code === "" || code === "null" ? headerOf(body) : undefined;
    return { replaced, code, header, support: code.includes("var.") ? VARIABLES : "" };
  };
}

/** In each form, `$` stands for the value as it was. */
function value(test: Test, ...forms: string[]): Kind {
  return rewriting("value", test, (code, { pick }) =>
    pick(forms)?.replace(/\$(?!\{)/g, () => code),
  );
}

/** In each form, `SELF` stands for the resource's address. */
function adding(where: "within" | "after", ...forms: string[]): Kind {
  return (subject) => {
    const { resource, pick } = subject;
    const code = `\n${pick(forms)?.replaceAll("SELF", addressOf(subject))}\n`;
    const start = where === "within" ? resource.end - 1 : resource.end;
    return {
      replaced: { start, end: start },
      code,
      support: code.includes("var.") ? VARIABLES : "",
    };
  };
}

function onBlock(change: (block: Block, subject: Subject) => Mistake): Kind {
  return (subject) => {
    const block = subject.pick(bodiesIn(subject.resource).slice(1));
    return block && change(block, subject);
  };
}

function repeated(block: Block, { text }: Subject): Mistake {
  const code = `\n${text.slice(block.start, block.end)}`;
  return { replaced: { start: block.end, end: block.end }, code, header: headerOf(block) };
}

/** With two letters swapped. */
function misspelt(name: string): string {
  return name.replace(/(.)((?!\1).)(.)$/, "$2$1$3");
}

// prettier-ignore
export const KINDS: Readonly<Record<string, Kind>> = {
  "bad text": rewriting("value", isText, (code) => `${code.slice(0, -1)} #1"`),
  "long text": rewriting("value", isName, (code) => `${code.slice(0, -1)}${"x".repeat(300)}"`),
  "empty text": value(isText, '""'),
  "number out of range": value(isNumber, "-5", "98765432"),
  "text for a number or bool": value(isNumberOrBool, '"some"'),
  "collection for one value": value(isScalar, "[$]", "{ value = $ }", "var.names", "var.disk"),
  "one value for a list": rewriting("value", isListOfOne, (code) => code.replace(/^\[|,?\s*\]$/g, "").trim()),
  "list in a list": value(isListOfOne, "[$]", "[var.names]"),
  "null": value(isScalar, "null"),
  "whole resource for its id": rewriting("value", isReference, (code) => code.replace(/\.\w+$/, "")),
  "no such attribute": rewriting("value", isReference, (code) => code.replace(/\w+$/, "reference_key")),
  "no such argument": adding("within", "extra_setting = true"),
  "misspelt argument": rewriting("argument", isScalar, (code) => code.replace(/^\w+/, misspelt)),
  "argument left out": rewriting("argument", isScalar, () => ""),
  "argument written twice": rewriting("argument", isScalar, (code) => `${code}\n${code}`),
  "computed argument": adding("within", 'id = "a"', 'arn = "a"', 'self_link = "a"'),
  "misspelt block": onBlock(({ type }) => ({ replaced: type, code: misspelt(type.text) })),
  "block written twice": onBlock(repeated),
  "block as an argument": onBlock(({ type }) => ({ replaced: type, code: `${type.text} =` })),
  "misspelt resource type": ({ resource: { labels: [type] } }) => type && { replaced: type, code: `"${misspelt(type.text)}"` },
  "misspelt keyword": adding("after", 'resorce "terraform_data" "a" {}', 'varaible "a" {}', "local {\na = 1\n}", 'outputs "a" {\nvalue = 1\n}'),
  "resource declared twice": (subject) => repeated(subject.resource, subject),
  "name declared twice": adding("after", 'variable "a" {}\nvariable "a" {}', "locals { a = 1 }\nlocals { a = 2 }", 'output "a" { value = 1 }\noutput "a" { value = 2 }'),
  "function name": value(isText, "lowercase($)", "to_string($)", "trimspaces($)", "provider::none::f($)"),
  "argument count": value(isText, 'lower($, "a")', 'replace($, "a")', "substr($, 1)", "uuid($)"),
  "argument type": value(isText, "join(var.names, $)", "lower(var.labels)", "element($, 0)", "lookup(var.names, $)", "one(keys(var.names))"),
  "argument value": value(isText, 'cidrhost("10.0.0.0/33", 1)', 'format("%s-%s", "a")', 'regex("^$", "a")', 'file("${path.module}/none.txt")', 'one(["a", "b"])'),
  "operator": value(isText, '$ + "-a"', "var.names * 2", "!var.labels", "var.enabled + 1"),
  "conditional": value(isText, "var.enabled ? $ : []", "var.enabled ? var.names : $", '"yes" ? $ : null', "null ? $ : null"),
  "template": value(isText, '"a-${null}"', '"a-${["b"]}"', '"%{ for a in "b" }${a}%{ endfor }"', '"a-${{ b = 1 }}"'),
  "missing key": value(isText, "{ a = $ }.b", "[$][1]", "var.disk.sise", "var.enabled.value", "var.names.first"),
  "count": adding("within", "count = -1", 'count = "many"', "count = var.enabled", "count = null", "count = 1\nfor_each = {}"),
  "for_each": adding("within", 'for_each = ["a"]', "for_each = var.names", "for_each = toset([1])", "for_each = null", "for_each = sensitive({ a = 1 })"),
  "meta-argument": adding("within", 'depends_on = "a"', "depend_on = []", "provider = 1", "lifecycle {\nprevent_destroy = var.enabled\n}", "lifecycle {\nignore_change = all\n}", "lifecycle {\nignore_changes = [none_such]\n}"),
  "undeclared name": value(isText, "var.none", "local.none", "module.none.id", "terraform_data.none.id", "none"),
  "misplaced reference": value(isText, "each.key", "count.index", "self.id", "path.modules", "terraform.workspaces"),
  "instance key": rewriting("value", isReference, (code) => code.replace(/\.\w+$/, "[0]$&")),
  "cycle": adding("after", "locals {\na = local.b\nb = local.a\n}", "locals {\na = [local.a]\n}", 'resource "terraform_data" "a" { input = terraform_data.b.id }\nresource "terraform_data" "b" { input = terraform_data.a.id }'),
  "variable type": adding("after", ...['"string"', "str", "list(strings)", "map(string, string)", "object(string)"].map((type) => `variable "a" {\ntype = ${type}\ndefault = null\n}`)),
  "variable default": adding("after", ...['"a"', '[["a"]]', "[SELF.id]", 'split(",", "a")'].map((code) => `variable "a" {\ntype = list(string)\ndefault = ${code}\n}`)),
  "output": adding("after", 'output "a" {}', 'output "a" {\nvalues = SELF.id\n}', 'output "a b" {\nvalue = SELF.id\n}', 'output "a" {\nvalue = SELF.id.name\n}'),
};

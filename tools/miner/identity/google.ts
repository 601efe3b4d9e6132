/** Most of the provider is generated, and spells out its ids and URLs as templates: `{{project}}/{{name}}`. */
import type { Field, MinedIdentity } from "../../../server/src/knowledge/schema";
import type { Declaration } from "../go/source";
import { stringOf } from "../go/syntax";
import { type Call, callsIn } from "./calls";
import { CONSTANT, type Flow, fromArguments, join, needing, OPAQUE } from "./flow";
import { iamIdentity } from "./google-iam";
import { canSet, identityOf, type ResourceCode } from "./resource";
import { storedId } from "./set-id";
import type { Intrinsics } from "./trace";

/** Left out, these come from the provider's configuration. */
const PLACES = ["project", "region", "zone", "location"];

const intrinsics: Intrinsics = (call) => {
  if (/^(Do|SendRequest\w*)$/.test(call.name)) return OPAQUE;
  const place = /^Get(Project|Region|Zone|Location)$/.exec(call.name)?.[1];
  if (place) return fromArguments([place.toLowerCase()]);
  if (!isTemplateCall(call)) return undefined;
  const template = templateOf(call);
  return template === "" ? OPAQUE : placeholdersOf(template);
};

export function googleIdentity(resource: ResourceCode): MinedIdentity | undefined {
  const { fields, create, read } = resource;
  const id = create && storedId(create, intrinsics);
  const iam = iamIdentity(resource);
  if (iam || !id) return iam;

  const url = urlOf(id.within);
  const settle = (flow: Flow): MinedIdentity | undefined => {
    // A place that is no argument is the provider's. One that is may count though the id omits it.
    const whole = join([flow, placeholdersOf(url.split("?")[0] ?? "")]);
    const names = whole.arguments.filter((name) => !PLACES.includes(name) || name in fields);
    const places = PLACES.filter((name) => name !== "location" && canSet(fields, name));
    const all = join([{ ...whole, arguments: names }, fromArguments(places)]);
    return identityOf(all, fields, mayBeLeftOut);
  };
  const address = join([id.flow, placeholdersOf(urlOf(read).split("?")[0] ?? "")]);
  if (namesOnlyParent(id.within, address)) return undefined;
  const identity = settle(address) ?? settle(chosenId(url));
  return identity && { ...identity, secondCreate: secondCreate(id.within, url), at: id.at };
}

/** An optional id, name or priority is one that the server makes up when it is left out. */
function mayBeLeftOut(name: string, field: Field): boolean {
  if (PLACES.includes(name) || field.default !== undefined) return true;
  return !field.computed && !/(^|_)(id|name|priority)$/.test(name);
}

/** The id may be the server's long name for the object, while the request chose it: `?topicId={{topic_id}}`. */
function chosenId(url: string): Flow {
  const parameters = url.match(/[?&](?!parent|project)[\w.]+(Id|_id)=\{\{(\w+_id|name)\}\}/g);
  return parameters ? needing(placeholdersOf(parameters.join(""))) : OPAQUE;
}

/** An entry in its parent's list is told apart by what the search for it compares, which the id may lack. */
function namesOnlyParent({ node, file }: Declaration, address: Flow): boolean {
  const prefix = /^func (\w+)Create\(/.exec(node.text)?.[1];
  const search = file.pkg.find(`${prefix}FindNestedObjectInList`)?.node.text;
  if (search === undefined) return false;
  const compared = [...search.matchAll(/d\.Get\("(\w+)"\)/g)].map(([, name = ""]) => name);
  return compared.length === 0 || compared.some((name) => !address.arguments.includes(name));
}

function secondCreate({ node }: Declaration, url: string): MinedIdentity["secondCreate"] {
  const methods = new Set(node.text.match(/(?<=Method: +")\w+/g));
  if (methods.size !== 1) return undefined;
  if (methods.has("PATCH")) return "overwrites";
  const isStandardCreate = methods.has("POST") && !/:\w+(\?|$)|\/(add|set|attach)[A-Z]/.test(url);
  return isStandardCreate ? "fails" : undefined;
}

function urlOf(code: Declaration | undefined): string {
  const call = callsIn(code?.node).find(
    (each) => isTemplateCall(each) && each.node.parent?.parent?.text.startsWith("url, err"),
  );
  return call ? templateOf(call) : "";
}

function isTemplateCall({ name }: Call): boolean {
  return /^ReplaceVars(ForId)?$/.test(name);
}

function templateOf(call: Call): string {
  const literals = call.arguments[2]?.descendantsOfType("interpreted_string_literal") ?? [];
  return literals.map(stringOf).join("");
}

function placeholdersOf(template: string): Flow {
  const names = template.match(/(?<=\{\{%?)[a-z0-9_]+(?=\}\})/g);
  return names ? fromArguments(names) : CONSTANT;
}

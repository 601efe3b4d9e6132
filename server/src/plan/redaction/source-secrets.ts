/** The values that the source calls secret. Every output takes its secrets from here. */
import { join } from "pathe";
import { anyInstance, type BlockInstance, expandNested } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { Scope } from "../../evaluation/expressions/scope";
import { ModuleInstance } from "../../evaluation/module-instance";
import { givenToRoot } from "../../evaluation/root-inputs";
import { isValueFile } from "../../modules/files";
import { expressionsBehind } from "../../modules/references";
import type { RootInputs } from "../../modules/scenario";
import { query } from "../../query/query";
import { attributeOf, isDynamic } from "../../syntax/query";
import type { Attribute } from "../../syntax/tree";
import { isWhollyKnown } from "../../values/inspect";
import { elementsOf, isCollection, type Value } from "../../values/value";
import type { Json } from "../reading/json";
import { SourceMap } from "../source-map";
import { knownPartsOf } from "../value-json";
import {
  isPlainlyNamed,
  isPlainWord,
  isPointer,
  looksLikeToken,
  mayBeSecretPart,
  SECRET_NAME,
  WRITE_ONLY_NAME,
} from "./clues";
import { forEachNamedText } from "./marking";
import { type Evidence, type SecretPlace, secretPlacesIn } from "./secret-places";
import { Secrets } from "./secrets";

export const secretsUnder = query((root: ModuleInstance): Secrets => {
  const secrets = new Secrets();
  // An instance of its own, so that this spends nothing of the other's limits.
  const { source, module, scenario } = root;
  addSourceSecrets(secrets, new SourceMap(new ModuleInstance(source, module, { scenario })));
  return secrets;
});

export function addSourceSecrets(secrets: Secrets, source: SourceMap): void {
  addGivenSecrets(secrets, source.root);
  for (const instance of new Set([...source.modules.values(), ...source.instances.values()])) {
    const { variables, expressions } = secretPlacesIn(instance.source, instance.module);
    for (const [name, evidence] of variables) {
      const value = instance.input(name);
      // A called module's `secret` is as often the name of one, which its caller writes openly.
      const isName = instance.caller && evidence === "named" && isPublicText(name, value);
      if (!isName) secrets.add(secretPartOf(value, evidence));
    }
    for (const place of expressions) addPlace(secrets, instance, place);
  }
}

/** Declared so, or text under a name such as `db_password`. */
export function isSecretVariable(instance: ModuleInstance, name: string): boolean {
  const { source, module } = instance;
  const evidence = secretPlacesIn(source, module).variables.get(name);
  const block = module.variables.get(name)?.block;
  if (evidence === undefined || evidence === "plural" || block === undefined) return false;
  const type = attributeOf(block, "type")?.value;
  const value = instance.input(name);
  const isText = type?.kind === "variable" ? type.name === "string" : value.kind !== "bool";
  return evidence === "marked" || (isText && !isCollection(value));
}

/** Whether an argument's whole value is hidden, however short it is. */
export function isSecretArgument(
  { source, module }: ModuleInstance,
  attribute: Attribute | undefined,
  value: Value,
): boolean {
  const evidence = attribute && secretPlacesIn(source, module).arguments.get(attribute);
  if (evidence === undefined || value.kind === "null") return false;
  return evidence === "marked" || (!isCollection(value) && secretPartOf(value, evidence) !== null);
}

/** Also those that do not fit their type, or lie in another variable file: Terraform's errors quote them. */
function addGivenSecrets(secrets: Secrets, root: ModuleInstance): void {
  const { source, module } = root;
  const { environment = [], explicit = [] } = root.scenario.inputs;
  const files = source.files
    .list(module.folder)
    .files.filter(isValueFile)
    .map((name) => ({ varFile: join(module.folder, name) }));
  const choices = [...files, ...environment, ...explicit].map((input): RootInputs => ({
    explicit: [input],
  }));
  const { variables } = secretPlacesIn(source, module);
  for (const name of choices.length > 0 ? module.variables.keys() : []) {
    const evidence = variables.get(name);
    const values = evidence
      ? choices.flatMap((inputs) => givenToRoot(source, module, inputs, name)?.value ?? [])
      : [root.input(name)];
    for (const value of values) {
      if (evidence) secrets.add(secretPartOf(value, evidence));
      forEachNamedText(value, (key, text) => isPlainlyNamed(key, text) && secrets.add(text));
    }
  }
}

function addPlace(secrets: Secrets, instance: ModuleInstance, place: SecretPlace): void {
  const { expression, evidence } = place;
  for (const scope of scopesOf(instance, place)) {
    const value = evaluate(expression, scope);
    if (!isOrdinaryValue(place, value)) secrets.add(secretPartOf(value, evidence));
    // What goes into it is hidden by no search for the whole, if that is unknown, hashed or encoded.
    const isPlainRead = expression.kind === "traversal" && expression.source.kind === "variable";
    if (isPlainRead && isWhollyKnown(value)) continue;
    for (const part of expressionsBehind(instance.module, [expression])) {
      const read = part.kind === "traversal" ? evaluate(part, scope) : undefined;
      if (read?.kind === "string" && mayBeSecretPart(read.text)) secrets.add(read.text);
    }
  }
}

/**
 * Some arguments, such as a parameter's `value`, are marked whatever they hold. A region or a tier there is
 * hidden in its place, but to search for it would blank it everywhere.
 */
function isOrdinaryValue({ attribute, blocks, expression }: SecretPlace, value: Value): boolean {
  const isArgument = expression === attribute.value && blocks[0]?.type.text === "resource";
  if (!isArgument || value.kind !== "string" || value.sensitive) return false;
  return (
    isPlainWord(value.text) && !SECRET_NAME.test(attribute.name.text.replace(WRITE_ONLY_NAME, ""))
  );
}

/** Where a block has no known instance, one stands in: its literals are secret all the same. */
function scopesOf(instance: ModuleInstance, { file, blocks }: SecretPlace): Scope[] {
  const [top, ...nested] = blocks;
  if (top === undefined) return [instance.scope];
  const orAny = (known: BlockInstance[] | undefined, any: () => BlockInstance): Scope[] =>
    (known?.length ? known : [any()]).map(({ scope }) => scope);
  let scopes = orAny(instance.instancesOf({ file, block: top }), () =>
    anyInstance(top, instance.scope),
  );
  for (const block of nested.filter(isDynamic))
    scopes = scopes.flatMap((scope) =>
      orAny(expandNested(block, scope), () => anyInstance(block, scope)),
    );
  return scopes;
}

function secretPartOf(value: Value, evidence: Evidence): Json {
  if (evidence === "marked") return knownPartsOf(value);
  if (isCollection(value))
    return elementsOf(value).flatMap((each) =>
      each.kind === "string" && looksLikeToken(each.text) ? each.text : [],
    );
  if (evidence === "plural") return null;
  if (value.kind === "number") return knownPartsOf(value);
  if (value.kind !== "string") return null;
  return evidence === "credential" && isPointer(value.text) ? null : value.text;
}

function isPublicText(name: string, value: Value): boolean {
  if (value.kind !== "string" || isPlainlyNamed(name, value.text)) return false;
  return isPlainWord(value.text) || isPointer(value.text);
}

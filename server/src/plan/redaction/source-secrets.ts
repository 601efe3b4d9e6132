import { join } from "pathe";
import { kept } from "../../common/memo";
import { anyInstance, BlockInstance } from "../../evaluation/block-instance";
import { evaluate } from "../../evaluation/expressions/evaluate";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { givenToRoot, writtenDefault } from "../../evaluation/root-inputs";
import type { Knowledge } from "../../knowledge/knowledge";
import { isValueFile } from "../../modules/files";
import type { Module, Resource } from "../../modules/module";
import type { RootInputs } from "../../modules/project";
import { occurrencesIn } from "../../modules/references";
import { holdersOf, splitPath } from "../../rules/fields";
import { asCall, attributesOf, blocksOf, contentOf, generatedType } from "../../syntax/query";
import type { Block, Expression } from "../../syntax/tree";
import { attributesWithin } from "../../syntax/walk";
import { asBool } from "../../values/convert";
import type { Value } from "../../values/value";
import type { SourceMap } from "../source-map";
import { knownPartsOf } from "../value-json";
import { SECRET_NAME, WRITE_ONLY_NAME } from "./clues";
import type { Secrets } from "./secrets";

/** What the source itself calls secret, under the inputs at hand. */
export function addSourceSecrets(secrets: Secrets, source: SourceMap, knowledge: Knowledge): void {
  const outlines = new Map<Module, Outline>();
  const outlineOf = (instance: ModuleInstance): Outline =>
    kept(outlines, instance.module, () => findOutline(instance, knowledge));
  const add = (value: Value): void => secrets.add(knownPartsOf(value));
  givenSecrets(source.root, outlineOf(source.root)).forEach(add);
  for (const instance of new Set([...source.modules.values(), ...source.instances.values()])) {
    const { module, scope } = instance;
    const { variables, outputs, expressions, resources } = outlineOf(instance);
    for (const name of variables)
      [instance.input(name), ...writtenDefault(module, name)].forEach(add);
    // An output is often marked for one part, and that has a mark of its own.
    outputs
      .map((name) => instance.output(name))
      .filter(({ kind }) => kind === "string")
      .forEach(add);
    for (const expression of expressions) add(evaluate(expression, scope));
    for (const { resource, paths } of resources) {
      const known = instance.instancesOf(resource);
      for (const each of known?.length ? known : [anyInstance(resource.block, scope)])
        paths.flatMap((path) => valuesAt(each, path)).forEach(add);
    }
  }
}

/** Also those that do not fit their type, or lie in another variable file: Terraform's errors quote them. */
function givenSecrets({ source, module }: ModuleInstance, { variables }: Outline): Value[] {
  const { environment = [], explicit = [] } = source.inputsOf(module.folder);
  const files = source.files
    .list(module.folder)
    .files.filter(isValueFile)
    .map((name) => ({ varFile: join(module.folder, name) }));
  const choices = [...files, ...environment, ...explicit].map((input): RootInputs => ({
    explicit: [input],
  }));
  return variables.flatMap((name) =>
    choices.flatMap((inputs) => givenToRoot(source.files, module, inputs, name)?.value ?? []),
  );
}

/** Where a module's secrets are written, which is the same for all its instances. */
interface Outline {
  readonly variables: readonly string[];
  readonly outputs: readonly string[];
  readonly expressions: readonly Expression[];
  readonly resources: readonly { readonly resource: Resource; readonly paths: readonly string[] }[];
}

function findOutline({ module, scope }: ModuleInstance, knowledge: Knowledge): Outline {
  const isMarked = (block: Block): boolean =>
    ["sensitive", "ephemeral"].some((mark) =>
      asBool(new BlockInstance(block, block, scope).value(mark)),
    );
  const marked = (declarations: Module["variables"]): string[] =>
    [...declarations].filter(([, { block }]) => isMarked(block)).map(([name]) => name);
  const credentials = [
    ...[...module.blocks("provider"), ...module.blocks("terraform")].map(({ block }) => block),
    ...[...module.resources.values()].flatMap(({ block }) =>
      [block, ...blocksOf(block, "provisioner")].flatMap((each) => blocksOf(each, "connection")),
    ),
  ];
  const secretPaths = ({ type, block }: Resource): string[] =>
    writtenPaths(block).filter(
      (path) => WRITE_ONLY_NAME.test(path) || knowledge.isSecret(type, path),
    );
  return {
    variables: marked(module.variables),
    outputs: marked(module.outputs),
    expressions: [
      ...attributesWithin(credentials)
        .filter(({ name }) => SECRET_NAME.test(name.text))
        .map(({ value }) => value),
      ...occurrencesIn(module).flatMap(({ expression }) => asCall(expression, "sensitive") ?? []),
    ],
    resources: [...module.resources.values()]
      .map((resource) => ({ resource, paths: secretPaths(resource) }))
      .filter(({ paths }) => paths.length > 0),
  };
}

function writtenPaths(body: Block): string[] {
  const nested = blocksOf(body).flatMap((block) => {
    const content = contentOf(block);
    return content ? writtenPaths(content).map((path) => `${generatedType(block)}.${path}`) : [];
  });
  return [...new Set([...attributesOf(body).map(({ name }) => name.text), ...nested])];
}

function valuesAt(instance: BlockInstance, path: string): Value[] {
  return holdersOf(instance, path).map((holder) => holder.value(splitPath(path).name));
}

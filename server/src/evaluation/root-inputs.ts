import { join } from "pathe";
import type { Files } from "../modules/files";
import type { Module } from "../modules/module";
import type { GivenInput, RootInputs } from "../modules/project";
import { parseExpression } from "../syntax/parse";
import { attributeOf, literalText } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Block } from "../syntax/tree";
import { stringValue, unknownValue, type Value } from "../values/value";
import { evaluate } from "./expressions/evaluate";
import type { Scope } from "./expressions/scope";

/** Where a variable's value comes from. */
export type Provenance =
  | { readonly kind: "default" | "nobody" | "caller" | "chosen" }
  | { readonly kind: "file"; readonly file: SourceFile }
  | { readonly kind: "flag"; readonly flag: string };

export interface GivenValue {
  readonly value: Value;
  readonly provenance: Provenance;
}

/** What a root module's variable is given: the last of the environment, the automatic files and the flags. */
export function givenToRoot(
  files: Files,
  module: Module,
  inputs: RootInputs,
  name: string,
): GivenValue | undefined {
  const automatic = module.sources.values.map(({ path }): GivenInput => ({ varFile: path }));
  const declaration = module.variables.get(name)?.block;
  for (const input of [
    ...(inputs.environment ?? []),
    ...automatic,
    ...(inputs.explicit ?? []),
  ].reverse()) {
    const file = "varFile" in input ? files.read(input.varFile) : undefined;
    const value = file && assignedIn(file, module, name);
    if (file && value) return { value, provenance: { kind: "file", file } };
    if ("name" in input && input.name === name && declaration) {
      return {
        value: fromText(input.text, declaration, module),
        provenance: { kind: "flag", flag: input.flag },
      };
    }
  }
  return undefined;
}

/** The selected workspace. A remote backend has names of its own. */
export function workspaceName(
  files: Files,
  module: Module,
  inputs: RootInputs,
): string | undefined {
  const selected =
    inputs.workspace ?? files.read(join(module.folder, ".terraform/environment"))?.text.trim();
  const isRemote = module
    .blocks("terraform")
    .flatMap(({ block }) => block.items)
    .some(
      (item) =>
        item.kind === "block" && (item.type.text === "cloud" || item.labels[0]?.text === "remote"),
    );
  return selected || (isRemote ? undefined : "default");
}

function assignedIn(file: SourceFile, module: Module, name: string): Value | undefined {
  const { items, problems } = file.tree(module.dialect);
  const mayBeLost = file.refusal !== undefined || (problems.length > 0 && file.text.includes(name));
  const item = items.findLast(
    (each) => (each.kind === "block" ? each.type : each.name).text === name,
  );
  if (mayBeLost || item?.kind === "block") return unknownValue("opaque");
  return item && evaluate(item.value, constantScope(module));
}

/** On the command line a value is code only if its variable has a type that is not primitive. */
function fromText(text: string, declaration: Block, module: Module): Value {
  const type = attributeOf(declaration, "type")?.value;
  const typeName = type?.kind === "variable" ? type.name : literalText(type);
  if (type === undefined || ["string", "number", "bool"].includes(typeName ?? ""))
    return stringValue(text);
  const { expression, problems } = parseExpression(text, "modern");
  return problems.length > 0 ? unknownValue("opaque") : evaluate(expression, constantScope(module));
}

/** For literals: it knows no name. */
export function constantScope({ dialect }: Module): Scope {
  return { dialect, resolve: () => unknownValue("opaque") };
}

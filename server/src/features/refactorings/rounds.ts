import { quoted } from "../../edits/code";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { ModuleInstance } from "../../evaluation/module-instance";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import { expressionsBehind } from "../../modules/references";
import { fieldsOf, leadingNames, unwrap } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Expression } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { entriesOf, isSensitive, isWhollyKnown, showValue } from "../../values/inspect";
import { showKey } from "../../values/show";
import { compareText } from "../../values/unicode";
import type { Value } from "../../values/value";
import { Refusal } from "../refusal";

/** What these give can change while the code stays as it is. */
const READS_FILES = /^(file|templatefile|abspath|pathexpand)/;

/** What the iterator holds for one generated block, as code. */
export interface Round {
  readonly key: string;
  readonly value: string;
}

/** Throws a `Refusal` unless the collection is written out, or is a constant. */
export function roundsOf(
  project: Project,
  module: Module,
  file: SourceFile,
  collection: Expression,
): Round[] {
  const hasHeredoc = descendants(collection).some(
    (each) => each.kind === "template" && each.heredoc,
  );
  const written = hasHeredoc ? undefined : writtenRounds(file, unwrap(collection));
  if (written) return written;

  const input = changingInput(module, collection);
  if (input)
    throw new Refusal(
      `The blocks follow ${input}. Written out, they would keep its present value.`,
    );
  const value = evaluate(collection, new ModuleInstance(project, module).scope);
  const entries = isWhollyKnown(value) && !isSensitive(value) ? entriesOf(value) : undefined;
  if (entries === undefined) throw new Refusal("What the block runs over is not known here.");
  return entries.map((entry) => ({ key: codeOf(entry.key), value: codeOf(entry.value) }));
}

function writtenRounds(file: SourceFile, collection: Expression): Round[] | undefined {
  if (collection.kind === "tuple")
    return collection.elements.map((each, index) => ({
      key: `${index}`,
      value: file.textOf(each),
    }));
  const fields = collection.kind === "object" ? fieldsOf(collection) : undefined;
  return (
    fields &&
    [...fields]
      .sort(([left], [right]) => compareText(left, right))
      .map(([key, value]) => ({ key: quoted(key), value: file.textOf(value) }))
  );
}

/** The first thing behind an expression that is neither a local nor a name of its own loops. */
function changingInput(module: Module, collection: Expression): string | undefined {
  const expressions = expressionsBehind(module, [collection]);
  const loopNames = expressions.flatMap((each) =>
    each.kind === "for" ? [each.keyName?.text, each.valueName.text] : [],
  );
  for (const expression of expressions) {
    if (expression.kind === "call" && READS_FILES.test(expression.name.text))
      return `${expression.name.text}()`;
    const names = leadingNames(expression);
    const [root] = names;
    if (root && root !== "local" && !loopNames.includes(root)) return names.slice(0, 2).join(".");
  }
  return undefined;
}

/** A literal is a tuple or an object, which a set, a list or a map does not equal. */
function codeOf(value: Value): string {
  if (value.kind === "tuple") return `[${value.items.map(codeOf).join(", ")}]`;
  if (value.kind === "list" || value.kind === "set")
    return `to${value.kind}([${value.items.map(codeOf).join(", ")}])`;
  if (value.kind !== "object" && value.kind !== "map") return showValue(value);
  const pairs = [...value.entries].map(([key, inner]) => `${showKey(key)} = ${codeOf(inner)}`);
  const object = pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
  return value.kind === "map" ? `tomap(${object})` : object;
}

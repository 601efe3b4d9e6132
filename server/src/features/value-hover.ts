import {
  anyInstance,
  expandNested,
  expandRepetition,
  instanceAddress,
  repetitionOf,
} from "../evaluation/block-instance";
import { evaluate } from "../evaluation/expressions/evaluate";
import type { Scope } from "../evaluation/expressions/scope";
import { ModuleInstance } from "../evaluation/module-instance";
import { MAX_CALLS_EXAMINED } from "../evaluation/scenarios";
import { isDynamic } from "../syntax/query";
import type { Block, Expression } from "../syntax/tree";
import { contains } from "../syntax/walk";
import { unknownsIn } from "../values/inspect";
import type { Value } from "../values/value";
import type { Workspace } from "../workspace/workspace";
import { type HoverTarget, type HoverText, targetAt } from "./hover-target";
import { asCode, asText } from "./markdown";
import { exclusionsOf, provenanceOf } from "./provenance";
import { valueLines, WHY_UNKNOWN } from "./value-text";

const MOST_CASES_SHOWN = 5;
const MOST_SENTENCES_SHOWN = 8;
const MOST_LINES_SHOWN = 30;
const LONGEST_LINE_SHOWN = 500;
const LONGEST_BRIEF = 72;
/** More than enough to tell whether the instances differ. */
export const MOST_SCOPES_EVALUATED = 50;

/** What the target is in one instance. */
interface Case {
  /** Empty in the only instance of a root module. */
  readonly label: string;
  readonly lines: readonly string[];
  /** Unknown in whole or in part, where it is. */
  readonly value?: Value;
}

interface LabelledScope {
  readonly label: string;
  readonly scope: Scope;
}

/** The value or the instances of what is under the cursor, and where that came from, in Markdown. */
export function valueHoverAt(
  { project, scenarios }: Workspace,
  folder: string,
  path: string,
  offset: number,
): HoverText | undefined {
  const module = project.module(folder);
  const file = module.files.find((candidate) => candidate.path === path);
  const target = file && targetAt(module, file, offset);
  if (target === undefined) return undefined;

  const used = scenarios.atHand(folder);
  const instances = used.length > 0 ? used : [new ModuleInstance(project, module)];
  const cases = instances.flatMap((instance) => casesOf(target, instance));
  if (cases.length === 0) return undefined;
  const unknowns = cases.flatMap(({ value }) => (value ? unknownsIn(value).slice(0, 1) : []));
  const isSample = used.length >= MAX_CALLS_EXAMINED || cases.length >= MOST_SCOPES_EVALUATED;
  const sentences = [
    ...(isSample
      ? [`Only the first ${cases.length} instances were looked at; others may differ.`]
      : []),
    ...unknowns.map(({ cause }) => `It is not all known, as ${WHY_UNKNOWN[cause]}.`),
    ...instances.flatMap((instance) => provenanceOf(target, instance)),
    ...exclusionsOf(target, instances[0]),
  ];
  const explanation = [...new Set(sentences)].slice(0, MOST_SENTENCES_SHOWN).map(asText);
  const code = showCases(cases);
  const gist = (target.kind === "repetition" ? code.replace(/\n[^#].*/g, "") : code)
    .replace(/^# /gm, "")
    .replace(/\s*\n\s*/g, " ");
  return {
    span: target.span,
    markdown: `${asCode(code)}\n\n${explanation.join("  \n")}`.trimEnd(),
    brief: [asText(clipped(gist, LONGEST_BRIEF)), ...explanation.slice(0, 1)].join(" · "),
  };
}

function casesOf(target: HoverTarget, instance: ModuleInstance): Case[] {
  const label = instance.prefix.slice(0, -1);
  const valueCase = (value: Value, where = label): Case => ({
    label: where,
    lines: valueLines(value),
    value,
  });
  switch (target.kind) {
    case "variable":
      return [valueCase(instance.input(target.name))];
    case "local":
      return [valueCase(instance.local(target.name))];
    case "output":
      return [valueCase(instance.output(target.name))];
    case "reference":
      return scopesAround(instance, target.blocks, target.expression).map(
        ({ scope, label: where }) => valueCase(evaluate(target.expression, scope), where),
      );
    case "repetition":
      return scopesAround(instance, target.blocks, target.attribute.value).flatMap((around) =>
        instancesCase(target, around),
      );
  }
}

function instancesCase(
  { blocks, attribute }: HoverTarget & { kind: "repetition" },
  { label, scope }: LabelledScope,
): Case[] {
  const block = blocks.at(-1);
  if (block === undefined) return [];
  const noun = isDynamic(block) ? "block" : "instance";
  const instances = (isDynamic(block) ? expandNested : expandRepetition)(block, scope);
  if (instances === undefined)
    return [
      {
        label,
        lines: [`# An unknown number of ${noun}s`],
        value: evaluate(attribute.value, scope),
      },
    ];
  const addresses = isDynamic(block)
    ? []
    : instances.map(({ key }) => instanceAddress(addressOf(block), key));
  return [
    {
      label,
      lines: [`# ${instances.length} ${noun}${instances.length === 1 ? "" : "s"}`, ...addresses],
    },
  ];
}

/** One scope for each instance of the blocks around an expression. Where there is none, one stands in. */
function scopesAround(
  instance: ModuleInstance,
  blocks: readonly Block[],
  expression: Expression,
): LabelledScope[] {
  let scopes = [{ label: instance.prefix.slice(0, -1), scope: instance.scope }];
  for (const [depth, block] of blocks.entries()) {
    const repetition = repetitionOf(block);
    const repeats = isDynamic(block) || (depth === 0 && block.type.text !== "locals");
    if (!repetition || !repeats || contains(repetition, expression)) continue;
    scopes = scopes
      .flatMap(({ label, scope }) => {
        const known = (isDynamic(block) ? expandNested : expandRepetition)(block, scope);
        const name = [label, addressOf(block)].filter(Boolean).join(".");
        if (!known?.length) return [{ label, scope: anyInstance(block, scope).scope }];
        return known.map((each, position) => ({
          label: instanceAddress(name, each.key ?? position),
          scope: each.scope,
        }));
      })
      .slice(0, MOST_SCOPES_EVALUATED);
  }
  return scopes;
}

function addressOf({ type, labels }: Block): string {
  const prefix = type.text === "data" || type.text === "module" ? [type] : [];
  return [...prefix, ...labels].map(({ text }) => text).join(".");
}

function showCases(cases: readonly Case[]): string {
  const texts = cases.map(({ lines }) =>
    shortened(lines, MOST_LINES_SHOWN)
      .map((line) => clipped(line, LONGEST_LINE_SHOWN))
      .join("\n"),
  );
  if (new Set(texts).size === 1) return texts[0] ?? "";
  const labelled = cases.map(({ label }, index) => `# ${label}\n${texts[index]}`);
  return shortened(labelled, MOST_CASES_SHOWN).join("\n");
}

function clipped(line: string, longest: number): string {
  return line.length > longest ? `${line.slice(0, longest)}...` : line;
}

function shortened(lines: readonly string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), "# ..."] : [...lines];
}

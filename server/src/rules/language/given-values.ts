/** What the rules on variable files, Terragrunt units and tests share. */
import { dirname } from "pathe";
import { identityOf, labelOf } from "../../analysis/environments";
import { type GivenEntry, type Use, usesOf } from "../../analysis/environments/given-values";
import type { InputFile } from "../../analysis/environments/input-files";
import { PIPELINE_TOKEN } from "../../analysis/environments/tokens";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { groupBy } from "../../common/collections";
import { type Fix, Rewrite } from "../../edits/rewrite";
import { generatedFor } from "../../analysis/environments/joined";
import { isWhollyRead } from "../../modules/interface";
import type { Module } from "../../modules/module";
import type { Project } from "../../modules/project";
import type { Place, SourceFile } from "../../syntax/source-file";
import type { Dialect, Expression, Span } from "../../syntax/tree";
import { entryOf, type PartPath, writtenPart } from "../../values/misfit";
import type { Report } from "../rule";

/** Runs `find` on each value in each use of the file. A place gets one report, which says where it holds. */
export function reportsOnValues(
  input: InputFile,
  context: ModuleAnalysis,
  find: (entry: GivenEntry, use: Use) => readonly Report[],
): Report[] {
  const { project } = context;
  const uses = usesOf(input, context);
  const found = uses
    .flatMap((use) =>
      use.entries.flatMap((entry) => find(entry, use)).map((report) => ({ report, use })),
    )
    .filter(
      ({ report }) => input.kind === "test" || !PIPELINE_TOKEN.test(input.file.textOf(report.span)),
    );
  const isAmongRoots = input.modules.length > 1;
  const labelsOf = (some: readonly Use[]): string[] => [
    ...new Set(some.map(({ instance }) => labelOf(project, instance.scenario, isAmongRoots))),
  ];
  const isNamed = isAmongRoots || uses.some(({ instance }) => instance.scenario.name !== undefined);
  return [...groupBy(found, ({ report }) => report.span.start).values()].map((alike) => {
    const { report } = alike.find((each) => each.report.severity === "error") ?? alike[0];
    if (input.kind === "test" || !isNamed) return report;
    const holding = alike.map(({ use }) => use);
    const names = labelsOf(holding);
    const areAll = names.length === labelsOf(uses).length;
    const folder = dirname(input.file.path);
    const ids = holding.map(({ instance }) => identityOf(instance.scenario, folder));
    return {
      ...report,
      environments: { names, areAll, mayBeUnused: false },
      extent: { environments: [...new Set(ids)], isGeneral: areAll },
    };
  });
}

/** The part of a value to which a path leads or, if that takes many lines, the name that it has. */
export function spanWithin(
  file: SourceFile,
  { key, expression }: { readonly key: Span; readonly expression: Expression | undefined },
  path: PartPath,
): Span {
  if (expression === undefined) return key;
  const part = writtenPart(expression, path);
  if (!file.textOf(part).includes("\n")) return part;
  if (part === expression) return key;
  const step = path.at(-1);
  const outer = writtenPart(expression, path.slice(0, -1));
  return (typeof step === "string" ? entryOf(outer, step)?.key : undefined) ?? part;
}

/** Whether a name that we do not find in the module is surely not there. */
export function isSeenWhole(project: Project, module: Module): boolean {
  const { addresses, openEnded } = generatedFor(project, module.folder);
  return isWhollyRead(module) && addresses.size === 0 && openEnded === undefined;
}

export function changeTo(name: string, { file, span }: Place, dialect: Dialect): Fix {
  return {
    title: `Change to ${name}`,
    safe: false,
    needsJudgement: true,
    changes: new Rewrite(dialect).replace(file, span, name).finish(),
  };
}

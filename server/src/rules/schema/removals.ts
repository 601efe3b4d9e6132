import { describeBody } from "../../analysis/bodies";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import type { Absence } from "../../analysis/name-history";
import { rewording } from "../../common/near-miss";
import { listOf } from "../../common/wording";
import type { Fix } from "../../edits/rewrite";
import type { Place } from "../../syntax/source-file";
import type { Failure } from "../failure";
import type { Report } from "../rule";
import type { AbsentType } from "./absent-types";
import { rename, type UnknownName } from "./unknown-names";

/** A use of something that the judged release lacks. */
export interface Lack extends Place, Failure {
  readonly absence: Absence;
  readonly name: string;
  /** Such as "azurerm 4.0.0 removed the data source azurerm_sql_server". */
  readonly statement: string;
  /** Where its words were only put in another order. */
  readonly successor?: { readonly name: string; readonly of: UnknownName };
}

export function lackOfType({ resource, label, what, absence }: AbsentType): Lack {
  return {
    file: resource.file,
    span: label,
    severity: "error",
    outcome: `${resource.address} fails validation`,
    absence,
    name: resource.type,
    statement: statementOf(absence, `the ${what}`),
  };
}

export function lackOfName(unknown: UnknownName, absence: Absence): Lack {
  const { file, span, name, candidates, failure } = unknown;
  const place = `${absence.removed?.isExact ? "from" : "on"} ${describeBody(unknown)}`;
  const statement = statementOf(absence, `${name} ${place}`);
  const reworded = rewording(name, candidates);
  const successor = reworded === undefined ? undefined : { name: reworded, of: unknown };
  return { file, span, ...failure, absence, name, statement, successor };
}

function statementOf({ release, removed }: Absence, what: string): string {
  if (removed === undefined) return `${release.provider} lacks ${what}`;
  const verb = removed.isExact ? "removed" : "no longer has";
  return `${release.provider} ${removed.version} ${verb} ${what}`;
}

export function reportOfRemoval(context: ModuleAnalysis, lack: Lack): Report {
  const { file, span, severity, statement, outcome, successor, absence } = lack;
  const advice = successor
    ? `Use ${successor.name} instead.`
    : "The provider's upgrade guide says what takes its place.";
  return {
    file,
    span,
    severity,
    message: `${statement}, so ${outcome}. ${advice}`,
    affects: `${absence.release.provider} >=${absence.removed?.version}`,
    fixes: () => [toSuccessors(context, [lack], false)],
  };
}

/** A type has none: what is deployed has to be imported into its successor, whose arguments differ. */
export function toSuccessors(
  context: ModuleAnalysis,
  lacks: readonly Pick<Lack, "successor">[],
  needsJudgement: boolean,
): Fix | undefined {
  const successors = lacks.flatMap(({ successor }) => successor ?? []);
  if (successors.length === 0) return undefined;
  const rewrite = context.rewrite();
  for (const { name, of } of successors) rename(rewrite, of, name);
  const names = new Set(successors.map(({ name }) => name));
  const title = `Change to ${listOf([...names])}`;
  return { title, safe: false, needsJudgement, changes: rewrite.finish() };
}

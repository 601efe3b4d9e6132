import { type ModuleAnalysis, moduleQuery } from "../../analysis/module-analysis";
import { type Absence, absenceOf, subjectOf } from "../../analysis/name-history";
import { standInFor } from "../../analysis/named-bodies";
import type { Resource } from "../../modules/module";
import type { Unit } from "../../modules/units";
import type { Name } from "../../syntax/tree";
import { slipAmong } from "./absences";

/** A resource, data source or ephemeral resource whose type the judged release lacks. */
export interface AbsentType {
  readonly resource: Resource;
  readonly label: Name;
  /** Such as "data source aws_ami". */
  readonly what: string;
  readonly absence: Absence;
  /** The real types that could stand there. */
  readonly candidates: readonly string[];
  /** The one of them from which it differs by a slip, unless some release has it as it is. */
  readonly slip: string | undefined;
}

const NOUNS: Readonly<Record<string, string>> = {
  resource: "resource type",
  data: "data source",
  ephemeral: "ephemeral resource",
};

export const absentTypeIn = moduleQuery((unit: Unit, context): AbsentType | undefined =>
  absentTypeOf(context.resourceOf(unit) ?? standInFor(unit), context),
);

export function absentTypeOf(
  resource: Resource | undefined,
  context: ModuleAnalysis,
): AbsentType | undefined {
  const [noun, label] = [NOUNS[resource?.block.type.text ?? ""], resource?.block.labels[0]];
  if (!resource || !noun || !label) return undefined;
  const isEphemeral = resource.block.type.text === "ephemeral";
  if (!isEphemeral && context.project.schemaOf(context.module, resource)) return undefined;
  const absence = absenceOf(context, resource, []);
  if (absence === undefined) return undefined;
  const { history, position } = absence.release;
  const candidates = history.typesAt(subjectOf(resource)[0], position);
  const slip = slipAmong(resource.type, candidates, absence);
  return { resource, label, what: `${noun} ${resource.type}`, absence, candidates, slip };
}

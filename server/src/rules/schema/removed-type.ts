import type { Rule } from "../rule";
import { isMisfit } from "./absences";
import { absentTypeIn } from "./absent-types";
import { type Misfit, misfitsLedBy, NAME_HOLDERS } from "./misfits";
import { lackOfType, reportOfRemoval } from "./removals";

export const removedType: Rule<Misfit> = {
  id: "schema/removed-type",
  why: "A provider drops deprecated resource types and data sources in each major version. Where nothing caps the version, init picks the newest.",
  within: NAME_HOLDERS,

  *onDeclaration(unit, context) {
    const absent = absentTypeIn(unit, context);
    if (absent?.absence.removed && !isMisfit(context, absent.absence))
      yield reportOfRemoval(context, lackOfType(absent));
  },

  onGroup: misfitsLedBy("schema/removed-type"),
};

import { isAtLeast } from "../../modules/constraints";
import type { Rule } from "../rule";
import { absentTypesIn } from "./absent-types";
import { type Removal, reportsOf } from "./removals";

export const removedType: Rule = {
  id: "schema/removed-type",
  why: "A provider drops deprecated resource types and data sources in each major version. Where nothing caps the version, init picks the newest.",

  check(context) {
    const removals = absentTypesIn(context).flatMap((absent): Removal[] => {
      const { resource, label, release, removedIn } = absent;
      if (removedIn === undefined || !isAtLeast(release.version, removedIn)) return [];
      const { file, type, isData, address } = resource;
      return [
        {
          file,
          span: label,
          severity: "error",
          release,
          removedIn,
          name: type,
          what: `the ${isData ? "data source" : "resource type"} ${type}`,
          outcome: `${address} fails validation`,
        },
      ];
    });
    // What is deployed has to be imported into the successor, whose arguments differ.
    return reportsOf(removals, () => undefined);
  },
};

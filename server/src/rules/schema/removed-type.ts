import { isAtLeast } from "../../modules/constraints";
import { RESOURCES, type Rule } from "../rule";
import { absentTypeOf } from "./absent-types";
import { type Removal, reportsOf } from "./removals";

export const removedType: Rule<Removal> = {
  id: "schema/removed-type",
  why: "A provider drops deprecated resource types and data sources in each major version. Where nothing caps the version, init picks the newest.",
  within: RESOURCES,

  onGroup: {
    inDeclaration(unit, context) {
      const absent = absentTypeOf(context.resourceOf(unit), context);
      if (absent?.removedIn === undefined) return [];
      const { resource, label, release, removedIn } = absent;
      if (!isAtLeast(release.version, removedIn)) return [];
      const { file, type, isData, address } = resource;
      const what = `the ${isData ? "data source" : "resource type"} ${type}`;
      const outcome = `${address} fails validation`;
      return [
        { file, span: label, severity: "error", release, removedIn, name: type, what, outcome },
      ];
    },
    keyOf: ({ release }) => release.provider,
    // What is deployed has to be imported into the successor, whose arguments differ.
    check: (removals) => reportsOf(removals, () => undefined),
  },
};

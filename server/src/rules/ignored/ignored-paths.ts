import type { KnownResource, RuleContext } from "../context";
import { omissionsOf } from "./hash-omissions";
import { hiddenEdits } from "./hidden-by-hash";
import { keptFieldAt } from "./kept-fields";
import { writtenPaths } from "./paths";
import { removalsOf } from "./removals";
import type { Revision } from "./revisions";

/** The dotted paths under which the provider will plan nothing for one instance's edits. */
export function ignoredPathsOf(
  context: RuleContext,
  resource: KnownResource,
  revision: Revision,
): string[] {
  const removed = [...writtenPaths(revision.before.body, resource.schema?.fields)].filter(
    (path) => {
      const kept = keptFieldAt(context, resource, path);
      return kept !== undefined && removalsOf(context, kept, revision).length > 0;
    },
  );
  const hidden = [...omissionsOf(context, resource)]
    .filter(
      ([path, omissions]) =>
        hiddenEdits(context, { resource, path, omissions }, revision).length > 0,
    )
    .map(([path]) => path);
  return [...removed, ...hidden];
}

/** What a major version dropped. That is told at its first release, so only if that one was mined. */
import type { Pack, PackIndex } from "../../server/src/knowledge/pack";
import { fieldAt, type ResourceSchema, type SchemaKind } from "../../server/src/knowledge/schema";
import { allFields, ancestorsOf, byKind, mapValues } from "./records";
import type { Release } from "./release";

export interface History {
  readonly releases: readonly Release[];
  readonly removed: PackIndex["removed"];
}

export function withRemovals(releases: readonly Release[], previous: Pack | undefined): History {
  const [first] = releases;
  const last = previous?.index.releases.at(-1)?.version;
  if (!previous || !last || !first?.version.endsWith(".0.0")) {
    return { releases, removed: byKind(() => ({})) };
  }

  const removedTypes = (kind: SchemaKind): Record<string, string> => {
    const dropped = previous
      .types(kind)
      .filter(
        (type) => previous.schema(kind, type, last) && !first.documented?.[kind].includes(type),
      )
      .map((type) => [type, first.version] as const);
    const all = [...Object.entries(previous.index.removed[kind]), ...dropped];
    return Object.fromEntries(
      all.filter(([type]) => !releases.some(({ schemas }) => schemas[kind][type])),
    );
  };

  const candidates = byKind((kind) =>
    mapValues(first.schemas[kind], (schema, type) => {
      const before = previous.schema(kind, type, last);
      if (!before?.isExact) return [];
      const dropped = [...allFields(before.fields)].map(([path]) => [path, first.version] as const);
      return [...Object.entries(before.removed ?? {}), ...dropped].filter(([path]) =>
        lacks(schema, path),
      );
    }),
  );
  const mark = (kind: SchemaKind, type: string, schema: ResourceSchema): ResourceSchema => {
    const removed = candidates[kind][type]?.filter(([path]) => lacks(schema, path));
    return removed?.length ? { ...schema, removed: Object.fromEntries(removed) } : schema;
  };
  return {
    releases: releases.map((release) => ({
      ...release,
      schemas: byKind((kind) =>
        mapValues(release.schemas[kind], (schema, type) => mark(kind, type, schema)),
      ),
    })),
    removed: byKind(removedTypes),
  };
}

/** Only the outermost path that is gone counts. */
function lacks({ fields, isApproximate }: ResourceSchema, path: string): boolean {
  const parent = ancestorsOf(path).at(-1);
  const hasParent = parent === undefined || fieldAt(fields, parent)?.fields !== undefined;
  return !isApproximate && hasParent && fieldAt(fields, path) === undefined;
}

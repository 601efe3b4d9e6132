import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { intersects, major, sort, subset, validRange } from "semver";
import { describe, expect, it, onTestFinished } from "vitest";
import type {
  AboutTypes,
  Association,
  Fact,
  ProviderFacts,
  ResourceFacts,
} from "../../server/src/knowledge/facts";
import { Knowledge, providerOfType } from "../../server/src/knowledge/knowledge";
import { narrow, type ResourceKnowledge } from "../../server/src/knowledge/narrowing";
import { holds, type VersionPair } from "../../server/src/knowledge/ranges";
import { fieldAt } from "../../server/src/knowledge/schema";
import { PROVIDERS, readFacts, readPack } from "../../tools/facts";

const ROOT = join(import.meta.dirname, "../..");

const knowledge = new Knowledge({ readFacts, readPack });
const providers = PROVIDERS.map((name) => ({ name, facts: readFacts(name)! }));

it("all facts have the keys and types of ProviderFacts, and no others", () => {
  expect(typeErrors(providers.map(({ facts }) => facts))).toBe("");
});

describe.each(providers)("the facts of $name", ({ name, facts }) => {
  const resources = Object.entries(facts.resources);
  const allFacts = [
    ...[facts.normalised ?? [], facts.plannedRemovals ?? [], facts.falseConflicts ?? []].flat(),
    ...[facts.ownership ?? [], facts.authoritative ?? []].flat(),
    ...[facts.planned ?? [], facts.pages ?? [], facts.successors ?? []].flat(),
    ...factsAboutTypes(facts),
    ...resources.flatMap(([, r]) => factsOf(r)),
  ];
  const shapes = resources.flatMap(([, resource]) => Object.values(resource.blocks ?? {}).flat());

  it("are filed under the prefix of their resource types", () => {
    expect(basename(facts.source)).toBe(name);
    expect(resources.filter(([type]) => providerOfType(type) !== name)).toEqual([]);
  });

  it("list one release for each major version, oldest first", () => {
    const versions = facts.releases.map((release) => release.version);
    expect(sort([...versions])).toEqual(versions);
    const majors = versions.map((version) => major(version));
    expect(majors).toEqual(majors.map((_, index) => (majors[0] ?? 0) + index));
  });

  it("advise an upgrade only to the version at which the fault ends", () => {
    const omissions = resources.flatMap(([, resource]) => resource.hashOmissions ?? []);
    for (const { remedy, terraform, provider } of omissions) {
      const advised = /^Upgrade \D*([\d.]+) or later/.exec(remedy)?.[1];
      if (advised !== undefined) expect(terraform ?? provider).toContain(`<${advised}`);
    }
  });

  it("have ranges that some version satisfies", () => {
    const ranges = [...allFacts, ...shapes].flatMap((fact) => [fact.terraform, fact.provider]);
    ranges.push(...facts.releases.map((release) => release.terraform));
    const broken = ranges.filter((range) => range !== undefined && !isSatisfiable(range));
    expect(broken).toEqual([]);
  });

  it("cite https links, none of them to a branch that moves", () => {
    for (const { evidence } of allFacts) {
      expect(new URL(evidence).protocol).toBe("https:");
      expect(evidence).not.toMatch(/\/blob\/(main|master)\//);
    }
  });

  it("have no shape that an earlier one hides", () => {
    const versions = boundaryVersions(JSON.stringify(shapes));
    for (const byVersion of resources.flatMap(([, { blocks }]) => Object.values(blocks ?? {}))) {
      const used = versions.map((pair) => byVersion.find((shape) => holds(shape, pair)));
      expect(byVersion.filter((shape) => !used.includes(shape))).toEqual([]);
    }
  });

  it("can fill every placeholder of their import ids", () => {
    for (const [, { identity, importIds = [] }] of resources) {
      for (const { pattern, lookups = {} } of importIds) {
        const known = [...(identity?.arguments ?? []), ...Object.keys(lookups)];
        expect(known).toEqual(expect.arrayContaining(placeholders(pattern)));
      }
    }
  });

  it("have associations that can be imported, from the release of the removal", () => {
    const removed = resources.flatMap(([, resource]) => resource.removedArguments ?? []);
    for (const { association, removedIn, provider = "*" } of removed) {
      expect(new Set(placeholders(association.importId))).toEqual(new Set(writtenBy(association)));
      expect(subset(provider, `>=${removedIn}`)).toBe(true);
    }
  });

  it("state one thing of each removal, and say what to do about it", () => {
    for (const [type, resource] of resources.filter(([, each]) => each.keptWhenAbsent)) {
      const kept = resource.keptWhenAbsent ?? [];
      expect(
        kept.filter(({ clearedBy, remedy }) => !clearedBy === !remedy),
        type,
      ).toEqual([]);
      for (const pair of boundaryVersions(JSON.stringify(kept))) {
        const paths = kept.filter((fact) => holds(fact, pair)).flatMap(({ fields }) => fields);
        expect(paths, type).toEqual([...new Set(paths)]);
      }
    }
  });
});

describe.each(providers.filter(({ name }) => packsOf(name).length > 0))(
  "the facts of $name, beside its packs",
  ({ name, facts }) => {
    const packs = packsOf(name);
    const schemaOf = (type: string, version: string) => knowledge.schema("resource", type, version);
    /** Each type on each pack that has it, with the facts that hold there. */
    const cases = Object.entries(facts.resources).flatMap(([type, resource]) =>
      packs.flatMap((version) => {
        const schema = schemaOf(type, version);
        const known = narrow(type, resource, { terraform: "1.15.5", provider: version });
        return schema ? [{ type, version, schema, known, place: `${type} on ${version}` }] : [];
      }),
    );

    it("name only types that some pack has", () => {
      const standalone = cases
        .flatMap(({ known }) => known.keptWhenAbsent ?? [])
        .flatMap((fact) => fact.standalone ?? []);
      const listed = factsAboutTypes(facts).flatMap((fact) => fact.types);
      const users = (facts.undeletableInUse ?? []).flatMap(({ usedBy }) => usedBy);
      const types = [
        ...new Set([...Object.keys(facts.resources), ...standalone, ...listed, ...users]),
      ];
      const exists = (type: string) =>
        packs.some((version) => schemaOf(type, version) ?? knowledge.schema("data", type, version));
      expect(types.filter((type) => !exists(type))).toEqual([]);
    });

    // A range may start before a field came, so one pack in the range is enough.
    it("name only fields that some pack in their range has", () => {
      const named = cases.flatMap(({ type, schema, known }) =>
        pathsNamedBy(known).map((path) => ({
          path: `${type}.${path}`,
          field: fieldAt(schema.fields, path),
        })),
      );
      const found = new Set(named.filter(({ field }) => field).map(({ path }) => path));
      expect(named.map(({ path }) => path).filter((path) => !found.has(path))).toEqual([]);
    });

    it("name an object by arguments that each of its types has", () => {
      for (const { types, arguments: names = ["name"] } of facts.sameObject ?? []) {
        const has = (type: string, pattern: string) =>
          pattern
            .replace(/[?=].*/, "")
            .split("|")
            .some((name) => packs.some((version) => schemaOf(type, version)?.fields[name]));
        const isGiven = (type: string, name: string) =>
          name.includes("=") ? types.some((each) => has(each, name)) : has(type, name);
        expect
          .soft(types.filter((type) => !names.every((name) => isGiven(type, name))))
          .toEqual([]);
      }
    });

    it("claim a hash only of a set", () => {
      for (const { schema, known, place } of cases) {
        for (const { block } of known.hashOmissions ?? [])
          expect.soft(fieldAt(schema.fields, block)?.nesting ?? "set", place).toBe("set");
      }
    });

    it("claim that a removal is ignored only of what a mined release has as optional and computed", () => {
      for (const { schema, known, place } of cases.filter((each) => each.schema.file)) {
        for (const path of (known.keptWhenAbsent ?? []).flatMap(({ fields }) => fields)) {
          const field = fieldAt(schema.fields, path);
          if (field && !schema.carriedFrom)
            expect.soft(field, `${path} of ${place}`).toHaveProperty("computed", true);
        }
      }
    });

    it("have associations that write just the required arguments", () => {
      for (const { version, schema, known, place } of cases) {
        for (const { block, argument, association } of known.removedArguments ?? []) {
          expect(fieldAt(schema.fields, `${block}.${argument}`), place).toBeUndefined();
          const fields = Object.entries(schemaOf(association.type, version)?.fields ?? {});
          const required = fields.filter(([, field]) => field.required).map(([each]) => each);
          expect(new Set(writtenBy(association)), place).toEqual(new Set(required));
        }
      }
    });
  },
);

it("knows the upstream type and block of every fork", () => {
  const forks = providers
    .flatMap(({ facts }) => Object.values(facts.resources))
    .flatMap(({ fork }) => fork ?? []);
  expect(forks).not.toEqual([]);
  for (const { upstream, block } of forks) {
    for (const version of packsOf(providerOfType(upstream)))
      expect(knowledge.schema("resource", upstream, version)?.fields).toHaveProperty(block);
  }
});

/** A version in each major that has a pack: the pack's own release. */
function packsOf(provider: string): string[] {
  return (readFacts(provider)?.releases ?? []).flatMap(({ version }) => {
    const [type = ""] = knowledge.pack(provider, version)?.types("resource") ?? [];
    return knowledge.schema("resource", type, version)?.release ?? [];
  });
}

/** Has the compiler read the facts as a literal, so that facts.ts stays their only schema. */
function typeErrors(facts: unknown): string {
  const scratch = mkdtempSync(join(tmpdir(), "faultline-facts-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const types = JSON.stringify(join(ROOT, "server/src/knowledge/facts"));
  const literal = JSON.stringify(facts, undefined, 2);
  writeFileSync(
    join(scratch, "data.ts"),
    `(${literal}) satisfies import(${types}).ProviderFacts[];`,
  );

  const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
  const args = [compiler, "--ignoreConfig", "--noEmit", "--strict", "data.ts"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: scratch, encoding: "utf8" });
  return stdout + stderr;
}

function factsAboutTypes(facts: ProviderFacts): AboutTypes[] {
  const { stateful, sameObject, undeletableInUse, readBackOtherwise, disposable } = facts;
  return [
    stateful,
    sameObject,
    undeletableInUse,
    readBackOtherwise,
    disposable,
  ].flatMap<AboutTypes>((list) => list ?? []);
}

function factsOf(resource: ResourceFacts): Fact[] {
  return [
    resource.identity,
    resource.hashOmissions,
    resource.keptWhenAbsent,
    resource.removedArguments,
    resource.conflicts,
    resource.computedLists,
    resource.fork,
    resource.echo,
  ].flatMap<Fact>((facts) => facts ?? []);
}

function isSatisfiable(range: string): boolean {
  return validRange(range) !== null && intersects(range, "*");
}

/** A fact can only start or stop holding at a version that its file names. */
function boundaryVersions(text: string): VersionPair[] {
  const named = [...new Set(["0.0.0", ...(text.match(/\d+\.\d+\.\d+/g) ?? [])])];
  const builtIn = named.filter((version) => subset(version, "<0.10.0"));
  return [
    ...builtIn.map((terraform) => ({ terraform, provider: "0.0.0" })),
    ...named.map((provider) => ({ terraform: "1.0.0", provider })),
  ];
}

function pathsNamedBy(known: ResourceKnowledge): string[] {
  const { hashOmissions = [], keptWhenAbsent = [], removedArguments = [] } = known;
  const { identity, conflicts = [], computedLists = [] } = known;
  const within = (block: string, names: readonly string[]) =>
    names.map((name) => `${block}.${name}`);
  return [
    ...(identity
      ? [...identity.arguments, ...Object.keys(identity.members?.singleWhen ?? {})]
      : []),
    ...hashOmissions.flatMap(({ block, fields }) => within(block, fields)),
    ...keptWhenAbsent.flatMap(({ fields, clearedBy }) => [
      ...fields,
      ...(clearedBy && "switch" in clearedBy ? [clearedBy.switch] : []),
      ...(clearedBy && "block" in clearedBy
        ? fields.flatMap((path) => within(path, Object.keys(clearedBy.block)))
        : []),
    ]),
    ...removedArguments.flatMap(({ block, association }) =>
      within(block, Object.values(association.fromBlock)),
    ),
    ...conflicts.flatMap(({ blocks }) => blocks),
    ...computedLists.flatMap(({ attribute, lengthArgument, textFields, guesses = [] }) => [
      lengthArgument,
      ...guesses.map(({ from }) => from),
      ...within(attribute, [...textFields, ...guesses.flatMap(({ fields }) => fields)]),
    ]),
  ];
}

function writtenBy({ parentArgument, itemArgument, fromBlock }: Association): string[] {
  return [parentArgument, itemArgument, ...Object.keys(fromBlock)];
}

function placeholders(template: string): string[] {
  return template.match(/(?<=\{)\w+(?=\})/g) ?? [];
}

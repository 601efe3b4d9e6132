import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { intersects, major, sort, subset, validRange } from "semver";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Fact, ResourceFacts } from "../../server/src/knowledge/facts";
import {
  holds,
  narrow,
  providerOfType,
  settableFields,
  type VersionPair,
} from "../../server/src/knowledge/knowledge";
import { PROVIDERS, readFacts } from "../../tools/facts";

const ROOT = join(import.meta.dirname, "../..");

const providers = PROVIDERS.map((name) => {
  const facts = readFacts(name)!;
  return { name, facts, text: JSON.stringify(facts) };
});

describe.each(providers)("the facts of $name", ({ name, text, facts }) => {
  const resources = Object.entries(facts.resources);
  const allFacts = [
    ...[facts.normalised ?? [], facts.falseConflicts ?? []].flat(),
    ...[facts.ownership ?? [], facts.authoritative ?? []].flat(),
    ...resources.flatMap(([, r]) => factsOf(r)),
  ];
  const shapes = resources.flatMap(([, resource]) => Object.values(resource.blocks ?? {}).flat());

  it("have the keys and types of ProviderFacts, and no others", () => {
    expect(typeErrors(facts)).toBe("");
  });

  it("are filed under the prefix of their resource types", () => {
    expect(basename(facts.source)).toBe(name);
    expect(resources.filter(([type]) => providerOfType(type) !== name)).toEqual([]);
  });

  it("list one release for each major version, oldest first", () => {
    const versions = facts.releases.map((release) => release.version);
    expect(sort([...versions])).toEqual(versions);
    expect(versions.map((version) => major(version))).toEqual([...versions.keys()]);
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

  describe.each(resources)("%s", (_type, resource) => {
    const { identity, blocks, removedArguments } = resource;
    const versions = boundaryVersions(text);

    it("has a shape for each block and field that a fact names, wherever the fact holds", () => {
      const missing = versions.flatMap((pair) =>
        namesWithoutShape(resource, pair).map((name) => `${name} on ${pair.provider}`),
      );
      expect(missing).toEqual([]);
    });

    if (blocks) {
      it("has no shape that an earlier one hides", () => {
        for (const byVersion of Object.values(blocks)) {
          const used = versions.map((pair) => byVersion.find((shape) => holds(shape, pair)));
          expect(byVersion.filter((shape) => !used.includes(shape))).toEqual([]);
        }
      });
    }

    for (const { pattern, lookups = {} } of resource.importIds ?? []) {
      it("can fill every placeholder of its import id", () => {
        const known = [...(identity?.arguments ?? []), ...Object.keys(lookups)];
        expect(known).toEqual(expect.arrayContaining(placeholders(pattern)));
      });
    }

    if (removedArguments) {
      it("has associations that can be imported, from the release of the removal", () => {
        for (const { association, removedIn, provider = "*" } of removedArguments) {
          const { parentArgument, itemArgument, fromBlock, importId } = association;
          const written = [parentArgument, itemArgument, ...Object.keys(fromBlock)];
          expect(new Set(placeholders(importId))).toEqual(new Set(written));
          expect(subset(provider, `>=${removedIn}`)).toBe(true);
        }
      });
    }
  });
});

it("knows the upstream type and block of every fork", () => {
  const resources = new Map(providers.flatMap(({ facts }) => Object.entries(facts.resources)));
  const forks = [...resources.values()].flatMap((resource) => resource.fork ?? []);
  expect(forks).not.toEqual([]);
  for (const { upstream, block } of forks) {
    expect(resources.get(upstream)?.blocks).toHaveProperty(block);
  }
});

/** Has the compiler read the facts as a literal, so that facts.ts stays their only schema. */
function typeErrors(facts: unknown): string {
  const scratch = mkdtempSync(join(tmpdir(), "faultline-facts-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const types = JSON.stringify(join(ROOT, "server/src/knowledge/facts"));
  const literal = JSON.stringify(facts, undefined, 2);
  writeFileSync(join(scratch, "data.ts"), `(${literal}) satisfies import(${types}).ProviderFacts;`);

  const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
  const args = [compiler, "--ignoreConfig", "--noEmit", "--strict", "data.ts"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: scratch, encoding: "utf8" });
  return stdout + stderr;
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
  const named = [...new Set(text.match(/\d+\.\d+\.\d+/g))];
  const builtIn = named.filter((version) => subset(version, "<0.10.0"));
  return [
    ...builtIn.map((terraform) => ({ terraform, provider: "0.0.0" })),
    ...named.map((provider) => ({ terraform: "1.0.0", provider })),
  ];
}

function namesWithoutShape(resource: ResourceFacts, versions: VersionPair): string[] {
  const known = narrow(resource, versions);
  const { hashOmissions = [], keptWhenAbsent = [], removedArguments = [], conflicts = [] } = known;
  const shaped = [...known.blocks].flatMap(([block, shape]) => [
    block,
    ...settableFields(shape).map((field) => `${block}.${field}`),
  ]);
  const named = [
    ...hashOmissions.flatMap(({ block, fields }) => fields.map((field) => `${block}.${field}`)),
    ...removedArguments.flatMap(({ block, association }) =>
      Object.values(association.fromBlock).map((field) => `${block}.${field}`),
    ),
    ...keptWhenAbsent.map(({ block }) => block),
    ...conflicts.flatMap(({ blocks }) => blocks),
  ];
  return named.filter((name) => !shaped.includes(name));
}

function placeholders(template: string): string[] {
  return template.match(/(?<=\{)\w+(?=\})/g) ?? [];
}

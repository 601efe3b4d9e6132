/** `npm run ignored:confirm` holds the facts on removals and hashes against the real providers. */
import { describe, expect, it } from "vitest";
import type { HashOmission } from "../../server/src/knowledge/facts";
import { holds } from "../../server/src/knowledge/ranges";
import { fieldAt } from "../../server/src/knowledge/schema";
import { readFacts } from "../facts";
import { claimsOn, describeProbe } from "./claims";
import { hashProbe, minedOmissions } from "./hash-probes";
import { Prober, TERRAFORM } from "./prober";
import { packedResources, RELEASES } from "./releases";

const releases = Object.entries(RELEASES).flatMap(([provider, versions]) =>
  versions.map((version) => ({ provider, version })),
);

describe.each(releases)("$provider $version", ({ provider, version }) => {
  function report(
    kind: string,
    all: number,
    untested: readonly string[],
    wrong: readonly string[],
  ): void {
    const confirmed = all - untested.length - wrong.length;
    console.log(`${provider} ${version}: ${confirmed} of ${all} ${kind} confirmed`);
    for (const name of untested) console.log(`  untested: ${name}`);
    expect(wrong).toEqual([]);
  }

  it("plans no removal that a fact names, and plans its remedy", async () => {
    const prober = await Prober.start(provider, version);
    const outcomes = [...(await prober.outcomesOf(claimsOn(provider, version, prober)))];
    const untested = outcomes.filter(([, outcome]) => outcome === "untested");
    const wrong = outcomes.filter(
      ([{ expected }, outcome]) => ![expected, "untested"].includes(outcome),
    );
    report(
      "claims",
      outcomes.length,
      untested.map(([claim]) => describeProbe(claim)),
      wrong.map(([claim, outcome]) => `${describeProbe(claim)}: ${outcome}`),
    );
  });

  it("plans no edit that a hash omits", async () => {
    const prober = await Prober.start(provider, version);
    const probes = packedResources(provider, version, prober).flatMap(({ type, fields }) => {
      const pathsOf = (fact: HashOmission): string[] =>
        fact.fields.map((field) => `${fact.block}.${field}`);
      const facts = readFacts(provider)?.resources[type]?.hashOmissions ?? [];
      const curated = facts.filter((fact) =>
        holds(fact, { terraform: TERRAFORM, provider: version }),
      );
      // As in the rules, a curated range goes before a mined fact, also where it has ended.
      const overruled = new Set(facts.flatMap(pathsOf));
      const mined = minedOmissions(fields).filter((path) => !overruled.has(path));
      return [...curated.flatMap(pathsOf), ...mined]
        .filter((path) => fieldAt(fields, path))
        .map((path) => hashProbe(type, fields, path));
    });
    const outcomes = await prober.outcomesOf(
      probes.flatMap(({ edit, control }) => [edit, control]),
    );
    const [untested, wrong]: [string[], string[]] = [[], []];
    for (const { name, edit, control } of probes) {
      if (outcomes.get(control) !== "kept" || outcomes.get(edit) === "untested")
        untested.push(name);
      else if (outcomes.get(edit) !== "kept") wrong.push(name);
    }
    report("hash omissions", probes.length, untested, wrong);
  });
});

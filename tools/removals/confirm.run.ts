/** `npm run removals:confirm` holds every `keptWhenAbsent` fact against the real providers. */
import { describe, expect, it } from "vitest";
import { claimsOn, describeProbe } from "./claims";
import { Prober } from "./prober";
import { RELEASES } from "./releases";

describe.each(Object.entries(RELEASES))("%s", (provider, versions) => {
  it.each(versions)("%s plans what the facts foretell", async (version) => {
    const prober = await Prober.start(provider, version);
    const outcomes = [...(await prober.outcomesOf(claimsOn(provider, version, prober)))];
    const untested = outcomes.filter(([, outcome]) => outcome === "untested");
    const wrong = outcomes.filter(
      ([{ expected }, outcome]) => ![expected, "untested"].includes(outcome),
    );

    const confirmed = outcomes.length - untested.length - wrong.length;
    console.log(`${provider} ${version}: ${confirmed} of ${outcomes.length} claims confirmed`);
    for (const [claim] of untested) console.log(`  untested: ${describeProbe(claim)}`);
    expect(wrong.map(([claim, outcome]) => `${describeProbe(claim)}: ${outcome}`)).toEqual([]);
  });
});

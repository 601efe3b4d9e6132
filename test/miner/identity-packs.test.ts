import { major } from "semver";
import { describe, expect, it } from "vitest";
import { holds, Knowledge } from "../../server/src/knowledge/knowledge";
import { canSet, namesOf } from "../../tools/miner/identity/resource";
import { readFacts, readPack } from "../../tools/facts";

const knowledge = new Knowledge({ readFacts, readPack });

describe.each([
  { provider: "aws", version: "6.46.0" },
  { provider: "azurerm", version: "4.74.0" },
  { provider: "google", version: "7.33.0" },
])("the curated identities of $provider", ({ provider, version }) => {
  const curated = Object.entries(readFacts(provider)!.resources).flatMap(([type, { identity }]) =>
    identity ? [{ type, identity }] : [],
  );

  it(`name types of version ${major(version)}, and arguments that can be set`, () => {
    const versions = { terraform: "1.15.5", provider: version };
    const faults = curated
      .filter(({ identity }) => holds(identity, versions))
      .flatMap(({ type, identity }) => {
        const fields = knowledge.schema("resource", type, version)?.fields;
        if (fields === undefined) return [type];
        const names = [...identity.arguments, identity.members?.name ?? []].flat();
        return names.filter((name) => !canSet(fields, name)).map((name) => `${type}.${name}`);
      });
    expect(faults).toEqual([]);
  });

  it("ignore case only in their own arguments", () => {
    for (const { identity } of curated.filter((each) => each.identity.secondCreate)) {
      expect(namesOf(identity)).toEqual(
        expect.arrayContaining([...(identity.caseInsensitive ?? [])]),
      );
    }
  });
});

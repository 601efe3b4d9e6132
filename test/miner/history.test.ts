import { describe, expect, it } from "vitest";
import { Pack } from "../../server/src/knowledge/pack";
import type { Field, Fields, ResourceSchema } from "../../server/src/knowledge/schema";
import type { Release } from "../../tools/miner/release";
import { packText } from "../../tools/miner/write-pack";

type Types = Record<string, ResourceSchema>;

const TEXT: Field = { type: "string", optional: true };

function packOf(releases: Record<string, Types>): Pack {
  const mined = Object.entries(releases).map(([version, resource]): Release => ({
    version,
    basis: "both",
    schemas: { resource, data: {} },
  }));
  return new Pack(packText(mined));
}

function between(earlier: Fields, later: Fields): Fields | undefined {
  const pack = packOf({
    "2.0.0": { a_b: { fields: earlier } },
    "2.9.0": { a_b: { fields: later } },
  });
  return pack.schema("resource", "a_b", "2.5.0")?.fields;
}

describe("a version between two mined releases", () => {
  it("has the facts that both state", () => {
    const both: Field = { ...TEXT, forceNew: true, allowed: ["x"] };
    const fields = between(
      { it: { ...both, conflictsWith: ["a", "b"] } },
      { it: { ...both, conflictsWith: ["b", "c"] } },
    );
    expect(fields).toEqual({ it: { ...both, conflictsWith: ["b"] } });
  });

  it("has no group, limit or requirement that changed, and the values that either takes", () => {
    const type = ["list", "string"] as const;
    const earlier: Field = {
      type,
      required: true,
      exactlyOneOf: ["it"],
      allowed: ["x"],
      maxItems: 1,
    };
    const later: Field = {
      type,
      optional: true,
      exactlyOneOf: ["it", "b"],
      allowed: ["x", "y"],
      maxItems: 2,
    };
    expect(between({ it: earlier }, { it: later })).toEqual({
      it: { type, optional: true, allowed: ["x", "y"] },
    });
  });

  it("has each reason to stay silent that either states", () => {
    const fields = between(
      { it: { ...TEXT, normalised: true, default: "a" } },
      { it: { ...TEXT, sensitive: true } },
    );
    expect(fields).toEqual({
      it: { ...TEXT, normalised: true, sensitive: true, hasDefaultFunction: true },
    });
  });

  it("knows of a field that changed its shape only that it exists", () => {
    const block: Field = { optional: true, form: "block", fields: { a: TEXT }, forceNew: true };
    const fields = between(
      { it: { ...block, nesting: "set" } },
      { it: { ...block, nesting: "list" } },
    );
    expect(fields).toEqual({ it: { optional: true } });
  });

  it("does not require a field that was added", () => {
    expect(between({}, { it: { type: "string", required: true, forceNew: true } })).toEqual({
      it: TEXT,
    });
  });
});

describe("a pack", () => {
  const schemaIn = (locatedIn: string, at: string): ResourceSchema => ({
    fields: { it: { ...TEXT, allowed: ["x"], at } },
    locatedIn,
  });
  const pack = packOf({
    "2.0.0": { a_b: schemaIn("2.0.0", ":1"), a_rough: { fields: {}, isApproximate: true } },
    "2.9.0": { a_b: schemaIn("2.9.0", ":7"), a_new: { fields: {} } },
  });

  it("is exact only for a mined release that was read in full", () => {
    const versions = ["2.0.0", "2.1.0", "2.9.0", "2.10.0"];
    const exact = versions.filter((version) => pack.schema("resource", "a_b", version)?.isExact);
    expect(exact).toEqual(["2.0.0", "2.9.0"]);
    expect(pack.schema("resource", "a_rough", "2.0.0")?.isExact).toBe(false);
  });

  it("stores once what only moved, and says where its lines are to be found", () => {
    expect(pack.schema("resource", "a_b", "2.0.0")).toMatchObject(schemaIn("2.9.0", ":7"));
  });

  it("has the last release's values for a later version", () => {
    expect(pack.schema("resource", "a_b", "2.10.0")?.fields["it"]?.allowed).toEqual(["x"]);
  });

  it("gives back what was stored", () => {
    const field: Field = {
      ...TEXT,
      maxItems: 12,
      allowed: ["é", '"optional":true,'],
      default: "\u000e",
    };
    const stored = packOf({ "1.0.0": { a_b: { fields: { fields: field } } } });
    expect(stored.schema("resource", "a_b", "1.0.0")?.fields).toEqual({ fields: field });
  });

  it("lacks a type only where the mined releases do", () => {
    expect(pack.schema("resource", "a_new", "2.0.0")).toBeUndefined();
    expect(pack.schema("resource", "a_new", "2.1.0")).toBeDefined();
    expect(pack.schema("resource", "constructor", "2.0.0")).toBeUndefined();
  });
});

import { describe, expect, it } from "vitest";
import type { Field, Fields } from "../../server/src/knowledge/schema";
import { judge } from "../../tools/miner/binary/confirm";
import { withConstraintsIn } from "../../tools/miner/binary/discover";
import { configurationOf, type Probe } from "../../tools/miner/binary/probes";
import { carry, keepStated } from "../../tools/miner/carry";
import { differences, overlay, passesGate } from "../../tools/miner/gate";

const TEXT: Field = { type: "string", optional: true };

describe("the gate", () => {
  const mined: Fields = {
    same: { ...TEXT, forceNew: true, conflictsWith: ["gone"] },
    retyped: { ...TEXT, forceNew: true },
    gone: TEXT,
  };
  const real: Fields = { same: TEXT, retyped: { type: "bool", optional: true }, added: TEXT };

  it("names each field that differs", () => {
    expect(differences(mined, real)).toEqual(["retyped", "gone", "added"]);
  });

  it("takes the binary's schema, and behaviour only where the two are alike", () => {
    expect(overlay({ fields: mined }, { fields: real }).fields).toEqual({
      ...real,
      same: { ...TEXT, forceNew: true },
    });
  });

  it("fails when types are missed or misread", () => {
    expect(passesGate({ total: 100, found: 97, matched: 96 })).toBe(true);
    expect(passesGate({ total: 760, found: 225, matched: 225 })).toBe(false);
    expect(passesGate({ total: 100, found: 100, matched: 90 })).toBe(false);
  });
});

describe("a generated violation", () => {
  const group = ["logs.a", "logs.b"];
  const inner: Fields = { a: { ...TEXT, exactlyOneOf: group, allowed: ["On"] }, b: TEXT, c: TEXT };
  const root: Fields = {
    id: { ...TEXT, computed: true },
    name: { type: "string", required: true },
    logs: { optional: true, nesting: "list", form: "block", maxItems: 1, fields: inner },
  };
  const probe: Probe = {
    kind: "resource",
    type: "a_b",
    root,
    path: "logs.a",
    fact: "exactlyOneOf",
    other: "logs.b",
  };
  const onlyOneOf = (keys: string): string =>
    `Invalid combination of arguments\n"logs.0.a": only one of \`${keys}\` can be specified`;

  it("sets what is required and what is at fault", () => {
    expect(configurationOf(probe, "p")).toBe(
      'resource "a_b" "p" {\nname = "x"\nlogs {\na = "x"\nb = "x"\n}\n}\n',
    );
  });

  it("tries an allowed value in the wrong case", () => {
    expect(configurationOf({ ...probe, fact: "allowed", other: undefined }, "p")).toContain(
      'a = "on"',
    );
  });

  it.each([
    ["confirmed", [onlyOneOf("logs.0.a,logs.0.b")]],
    ["contradicted", [onlyOneOf("logs.0.a,logs.0.b,logs.0.c")]],
    ["contradicted", []],
    ["masked", ['Conflicting configuration arguments\n"logs": conflicts with name']],
  ])("is %s by %j", (outcome, errors) => {
    expect(judge(probe, errors).outcome).toBe(outcome);
  });

  it("does not take a list for the whole validator when another complaint comes with it", () => {
    const enumProbe: Probe = { ...probe, fact: "allowed", other: undefined };
    const refusal = 'expected logs.0.a to be one of ["On"], got on';
    expect(judge(enumProbe, [refusal]).stated).toEqual(["On"]);
    expect(judge(enumProbe, [refusal, '"logs.0.a" (on) is an invalid ARN']).stated).toBeUndefined();
  });

  it("carries a group as the newer binary states it, and no enum that it does not confirm", () => {
    const verdict = judge(probe, [onlyOneOf("logs.0.a,logs.0.b,logs.0.c")]);
    const { fields } = keepStated({ fields: root }, [verdict]);
    expect(fields["logs"]?.fields?.["a"]).toEqual({ ...TEXT, exactlyOneOf: [...group, "logs.c"] });
  });

  it("carries a list's limit only if the newer binary enforces it", () => {
    const list: Field = { type: ["list", "string"], optional: true };
    const fields = { zones: { ...list, maxItems: 1 } };
    const limit: Probe = {
      ...probe,
      root: fields,
      path: "zones",
      fact: "maxItems",
      other: undefined,
    };
    const carried = (errors: string[]): Fields =>
      keepStated({ fields }, [judge(limit, errors)]).fields;
    expect(configurationOf(limit, "p")).toContain("zones = [0,1]");
    expect(
      carried(["Attribute zones supports 1 item maximum, but config has 2 declared."]),
    ).toEqual(fields);
    expect(carried([])).toEqual({ zones: list });
  });

  it("carries nothing to a resource that was rewritten with the plugin framework", () => {
    const real = { fields: { ...root, id: { type: "string", computed: true } } } as const;
    expect(carry({ fields: root, locatedIn: "5.5.0" }, real)).toBe(real);
    expect(carry({ fields: root, locatedIn: "5.5.0" }, { fields: root }).carriedFrom).toBe("5.5.0");
  });
});

describe("a binary's errors", () => {
  const block: Field = { nesting: "list", form: "block", optional: true, fields: {} };
  const fields: Fields = { a: TEXT, b: TEXT, c: { ...TEXT, conflictsWith: ["b"] }, block };
  const read = (...errors: string[]) => withConstraintsIn(errors, { fields }).fields;

  it("state the SDK's groups and conflicts", () => {
    expect(
      read(
        'Invalid combination of arguments\n"a": one of `a,block` must be specified',
        'Missing required argument\n"b": one of `b,c` must be specified',
        'Conflicting configuration arguments\n"c": conflicts with a',
      ),
    ).toMatchObject({
      a: { exactlyOneOf: ["a", "block"] },
      b: { atLeastOneOf: ["b", "c"] },
      c: { conflictsWith: ["b", "a"] },
    });
  });

  it("state the framework's", () => {
    expect(
      read(
        "Missing Attribute Configuration\nExactly one of these attributes must be configured: [b,a]",
        'Invalid Attribute Combination\nAttribute "a" cannot be specified when "c" is specified',
      ),
    ).toMatchObject({ a: { exactlyOneOf: ["a", "b"], conflictsWith: ["c"] } });
  });

  it.each([
    'Invalid\nAttribute "a" cannot be specified when "b" is "x".',
    "Invalid\nExactly one of these attributes must be configured: [a,block]",
    'Conflicting configuration arguments\n"a": conflicts with gone',
  ])("state nothing in %j", (error) => {
    expect(read(error)).toEqual(fields);
  });
});

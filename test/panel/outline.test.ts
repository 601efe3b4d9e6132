import { describe, expect, it } from "vitest";
import { outline } from "../../client/panel/model/outline";
import { rowsOf } from "../../client/panel/model/rows";
import { select } from "../../client/panel/model/selection";
import {
  type Filter,
  type Folds,
  isFiltering,
  NO_FILTER,
} from "../../client/panel/model/view-state";
import type { Review, ReviewFinding } from "../../server/src/plan/review";
import { change, review, shown } from "../plan/shown";

function finding(rule: string, ...addresses: string[]): ReviewFinding {
  return { rule, severity: "error", message: `About ${rule}.`, addresses, fixes: [] };
}

function rows(whole: Review, parts: Partial<Filter> = {}, folds: Folds = {}) {
  const filter = { ...NO_FILTER, ...parts };
  return rowsOf(outline(select(whole, filter), whole), folds, isFiltering(filter));
}

const keys = (...args: Parameters<typeof rows>) => rows(...args).map(({ key }) => key);

const MIXED = review({
  changes: [
    change({ address: "a.new", action: "create", after: shown({ size: "Large" }) }),
    change({ address: "a.kept", action: "no-op", after: shown({ zone: "west" }) }),
    change({ address: "module.m.a.gone", module: "module.m", action: "delete" }),
    change({ address: "a.moved", movedFrom: "a.former", before: shown({ ttl: 60 }) }),
  ],
  outputs: [{ name: "url", action: "create", before: null, after: "https://west" }],
  checks: [{ address: "check.up", status: "pass", problems: [] }],
  drift: [change({ address: "a.kept" })],
  notes: [{ message: "The plan is partial." }],
});

describe("the list", () => {
  it("starts with notes and the most dangerous module, and folds what is quiet", () => {
    expect(keys(MIXED)).toEqual([
      "note 0",
      "module module.m",
      "change module.m.a.gone",
      "module ",
      "change a.moved",
      "change a.new",
      "outputs",
      "output url",
      "checks",
      "drift",
      "unchanged",
    ]);
  });

  it("puts a failed check before the changes", () => {
    const checks = [{ address: "check.up", status: "fail", problems: [] }];
    expect(keys({ ...MIXED, notes: [], checks }).slice(0, 2)).toEqual(["checks", "check 0"]);
  });

  it("opens drift where it is all that there is", () => {
    expect(keys(review({ drift: MIXED.drift }))).toEqual(["drift", "drift change a.kept"]);
  });

  it("tells a deposed object from the current one", () => {
    const changes = [change({}), change({ action: "delete", deposed: "00aa" })];
    expect(keys(review({ changes }))).toEqual([
      "module ",
      "deposed 00aa thing.one",
      "change thing.one",
    ]);
  });

  it("counts each row among its siblings", () => {
    const places = rows(MIXED).map((row) => `${row.level}: ${row.position}/${row.siblings}`);
    expect(places.slice(0, 6)).toEqual([
      "1: 1/7",
      "1: 2/7",
      "2: 1/1",
      "1: 3/7",
      "2: 1/2",
      "2: 2/2",
    ]);
  });

  it("opens only the changes that an address does not tell, once there are many", () => {
    const creates = Array.from({ length: 30 }, (_, n) =>
      change({ address: `a.n${n}`, action: "create" }),
    );
    const many = review({ changes: [...creates, change({})] });
    const open = (folds: Folds) =>
      rows(many, {}, folds).flatMap(({ entry, isOpen }) => (entry && isOpen ? entry.key : []));

    expect(open({})).toEqual(["change thing.one"]);
    expect(open({ all: false, "change a.n3": true })).toEqual(["change a.n3"]);
    expect(open({ all: true })).toHaveLength(31);
  });
});

describe("a finding", () => {
  const changes = ["a.x[0]", "a.x[1]"].map((address) => change({ address, action: "no-op" }));
  const addresses = changes.map(({ address }) => address);
  const toldAt = (whole: Review, filter?: Partial<Filter>) =>
    rows(whole, filter).flatMap(({ entry }) =>
      entry?.kind === "change" ? entry.findings.map((each) => each.toldAt) : [],
    );

  it("is told once, at the first of its resources that is listed, changed or not", () => {
    const whole = review({ changes, findings: [finding("ignored/x", ...addresses)] });
    expect(toldAt(whole)).toEqual(["change a.x[0]", "change a.x[0]"]);
    expect(toldAt(whole, { search: "[1]" })).toEqual(["change a.x[1]"]);
  });

  it("of a collision is told under the drawing", () => {
    const findings = [finding("collision/shared-object", ...addresses)];
    const whole = review({ changes, findings, sharedObjects: [{ name: "id", addresses }] });
    expect(toldAt(whole)).toEqual(["shared 0", "shared 0"]);
  });

  it("stands at the top where none of its resources is in the plan", () => {
    const whole = review({ changes, findings: [finding("schema/x", "a.absent")] });
    expect(keys(whole)).toEqual(["finding 0", "unchanged"]);
    expect(keys(whole, { onlyFindings: true })).toEqual(["finding 0"]);
  });
});

describe("a filter", () => {
  const entries = (filter: Partial<Filter>, folds?: Folds) =>
    rows({ ...MIXED, notes: [] }, filter, folds).flatMap(({ entry }) => entry?.key ?? []);

  it.each([
    ["an address", "GONE", ["change module.m.a.gone"]],
    ["a former address", "former", ["change a.moved"]],
    ["a key", "size", ["change a.new"]],
    ["an old value", "ttl = 60", ["change a.moved"]],
    ["a value, in folded sections too", "west", ["output url", "change a.kept"]],
    ["every word", "a.new west", []],
  ])("searches %s", (_, search, expected) => {
    expect(entries({ search })).toEqual(expected);
  });

  it("shows matches in a section that the user has folded", () => {
    expect(entries({ search: "large" }, { "module ": false })).toEqual(["change a.new"]);
  });

  it("takes any of the chosen actions, and a move that comes with an update", () => {
    expect(entries({ actions: ["delete", "move"] })).toEqual([
      "change module.m.a.gone",
      "change a.moved",
    ]);
  });
});

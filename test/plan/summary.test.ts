import { expect, test } from "vitest";
import { actionText, groupByModule, summaryText } from "../../server/src/plan/summary";
import { change, review } from "./shown";

test("the summary counts forgets, and moves and imports that come with another action", () => {
  const changes = [
    change({ action: "forget" }),
    change({ action: "move", movedFrom: "a.b" }),
    change({ action: "update", movedFrom: "a.c" }),
    change({ action: "replace", importedFrom: "5" }),
    change({ action: "no-op" }),
  ];
  expect(summaryText(review({ changes }))).toBe(
    "1 to replace, 1 to forget, 1 to update, 1 to import, 2 to move",
  );
  expect(summaryText(review({ changes: [change({ action: "no-op" })] }))).toBe("No changes");
});

test("both orders of a replacement, and unknown steps, are told apart", () => {
  expect(actionText({ action: "replace", steps: ["delete", "create"] }).symbol).toBe("-/+");
  expect(actionText({ action: "replace", steps: ["create", "delete"] }).symbol).toBe("+/-");
  expect(actionText({ action: "other", steps: ["open", "close"] }).label).toBe("open, then close");
});

test("errors come first, then what destroys, and a module stands with its worst change", () => {
  const changes = [
    change({ address: "a", action: "create" }),
    change({ address: "b", action: "update" }),
    change({ address: "c", action: "create", module: "module.m" }),
    change({ address: "d", action: "delete", module: "module.m" }),
    change({ address: "e", action: "no-op", module: "module.n" }),
  ];
  const finding = {
    rule: "r",
    severity: "error",
    message: "",
    addresses: ["e"],
    fixes: [],
  } as const;
  const groups = groupByModule(changes, [finding]);
  expect(groups.map((group) => group.changes.map(({ address }) => address).join(""))).toEqual([
    "e",
    "dc",
    "ba",
  ]);
});

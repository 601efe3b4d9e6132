import { expect, it } from "vitest";
import { dynamic, resource } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("blocks/needless-helper");
const HELPER = resource("null_resource.h", "count = 2", "triggers = { value = count.index }");
const user = (collection: string, value: string) =>
  resource("acme_thing.t", dynamic('"part"', collection, `value = ${value}`));

it("reports a helper that only feeds a dynamic block", () => {
  const [finding] = check(HELPER + user("«null_resource.h[*].triggers»", "part.value.value"));
  expect(finding.severity).toBe("info");
  expect(titlesOf(finding)).toHaveLength(1);
});

it("reads a lookup too, and keeps a string where an operator meets it", () => {
  const [fix] = check(
    HELPER + user("«null_resource.h[*].triggers»", 'lookup(part.value, "value", null) == "0"'),
  )[0].fixes();
  expect(fix.changes[0].newText).toContain('value = tostring(part.value) == "0"');
});

it("offers no fix where the block reads a whole map", () => {
  expect(
    titlesOf(check(HELPER + user("«null_resource.h[*].triggers»", "jsonencode(part.value)"))[0]),
  ).toEqual([]);
});

it("is quiet where something else depends on the helper", () => {
  check(
    HELPER +
      user("null_resource.h[*].triggers", "part.value.value") +
      resource("acme_thing.u", "depends_on = [null_resource.h]"),
  );
});

import { expect, it } from "vitest";
import { ONE_RECORD_SET, resource } from "../../support/fixtures";
import { memoryWorkspace, ROOT } from "../../support/memory-host";
import { testerFor, unmarked } from "../../support/rule-tester";

const check = testerFor("meta/limit-reached");
const record = (name: string, count: string) =>
  resource(`azurerm_dns_a_record.${name}`, count, ONE_RECORD_SET);

it("notes a limit once, and the rest is still checked", () => {
  const source =
    record("a", "«count» = 1e9") + record("b", "count = 1e9") + record("c", "count = 2");
  expect(check(source)[0]).toMatchObject({
    severity: "info",
    message: "This is unknown, as it makes more than 10,000 instances.",
  });
  const rules = memoryWorkspace(unmarked(source))
    .check(ROOT)
    .map(({ rule }) => rule.id);
  expect(rules).toContain("collision/shared-object");
});

it("leaves a cycle to its own rule", () => {
  check(`locals {\na = local.b\nb = local.a\n}\n${record("a", "count = local.a")}`);
});

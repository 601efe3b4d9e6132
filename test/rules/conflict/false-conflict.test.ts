import { expect, it } from "vitest";
import { moduleCall, pinnedProvider, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor, titlesOf } from "../../support/rule-tester";
import { machine, when } from "./machine";

const check = testerFor("conflict/false-conflict");
const exclusive = (isMarked: boolean) =>
  variable("windows", "true") + machine(when("!var.windows"), when("var.windows"), isMarked);
const AFFECTED = pinned("0.12.5") + pinnedProvider("azurerm", "~> 1.31.0");

it("offers the upgrade first, then the split", () => {
  const [finding] = check(AFFECTED + exclusive(true));
  expect(finding.severity).toBe("error");
  expect(titlesOf(finding)).toEqual([
    "Upgrade azurerm to 1.33.0",
    "Split into two counted resources",
  ]);
  expect(finding.fixes()[0].changes[0].newText).toContain('version = "~> 1.33.0"');
});

it("sees conditions on the instance, which validation does not know either", () => {
  check(
    AFFECTED + machine(when("!each.value"), when("each.value"), true, "for_each = { a = true }"),
  );
});

it("splits no resource whose dependency is not an entry of the list", () => {
  const dependent = (entry: string) =>
    `${AFFECTED}${exclusive(true)}output "o" {\nvalue = 1\ndepends_on = [${entry}]\n}\n`;
  const offersSplit = (source: string) =>
    check(source)[0]
      .fixes()
      .some(({ title }) => title.startsWith("Split"));
  expect(offersSplit(dependent("azurerm_virtual_machine.m"))).toBe(true);
  expect(offersSplit(dependent("true ? azurerm_virtual_machine.m : null"))).toBe(false);
});

it("upgrades the provider where a caller pins it", () => {
  const [fix] = check({
    "main.tf": AFFECTED + moduleCall("vm", "./vm"),
    "vm/main.tf": exclusive(true),
  })[0].fixes();
  expect(fix.changes).toMatchObject([
    { file: { path: "/project/main.tf" }, newText: expect.stringContaining("~> 1.33.0") },
  ]);
});

it("hints at the version that ended it where none is stated", () => {
  const [finding] = check(exclusive(true));
  expect(finding.severity).toBe("hint");
  expect(finding.message).toContain("azurerm 1.33.0 ended that");
});

it.each([
  [
    "a provider that is fixed",
    pinned("0.12.5") + pinnedProvider("azurerm", "1.33.0") + exclusive(false),
  ],
  [
    "a constraint under which init picks a fixed one",
    pinned("0.12.5") + pinnedProvider("azurerm", "~> 1.31") + exclusive(false),
  ],
  [
    "conditions that validation can decide",
    `${AFFECTED}locals {\nw = true\n}\n${machine(when("!local.w"), when("local.w"), false)}`,
  ],
  [
    "a real conflict, which has its own rule",
    AFFECTED + variable("w", "true") + machine(when("var.w"), when("var.w"), false),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});

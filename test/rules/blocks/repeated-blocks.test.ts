import { expect, it } from "vitest";
import { resource } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("blocks/repeated-blocks");
const records = (first: string, ...values: string[]) =>
  resource(
    "azurerm_dns_txt_record.t",
    ...values.map((value, index) => `${index === 0 ? first : "record"} {\nvalue = "${value}"\n}`),
  );

it("hints at three records, and folds them safely", () => {
  const [finding] = check(records("«record»", "a", "b", "c"));
  const [fix] = finding.fixes();
  expect([finding.severity, fix.safe]).toEqual(["hint", true]);
  expect(fix.changes[0].newText).toContain(
    'for_each = [\n      "a",\n      "b",\n      "c",\n    ]',
  );
});

it("is quiet on two, and on 0.11", () => {
  check(records("record", "a", "b"));
  check(pinned("~> 0.11.0") + records("record", "a", "b", "c"));
});

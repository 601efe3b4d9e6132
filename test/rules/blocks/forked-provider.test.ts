import { expect, it } from "vitest";
import { moduleCall, ONE_RECORD_SET } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("blocks/forked-provider");
const FORKED = `resource «"azurerm-srv_dns_srv_record"» "s" {\n${ONE_RECORD_SET}\nrecord = ["\${var.records}"]\n}\n`;

it("is an error where the fork cannot load, and info on 0.11", () => {
  expect(check(FORKED)[0].severity).toBe("error");
  expect(check(pinned("~> 0.11.0") + FORKED)[0].severity).toBe("info");
});

it("writes commands in a called module, which cannot hold an import block", () => {
  const [fix] = check({ "main.tf": moduleCall("dns", "./dns"), "dns/main.tf": FORKED })[0].fixes();
  expect(fix.changes[0].newText).toContain(
    "terraform import 'module.dns.azurerm_dns_srv_record.s'",
  );
  expect(fix.changes[0].newText).not.toContain("import {");
});

it("moves no record set to another account", () => {
  const provider = (name: string, subscription: string) =>
    `provider "${name}" {\n  subscription_id = "${subscription}"\n}\n`;
  const fork = provider("azurerm-srv", "dns");
  expect(check(fork + provider("azurerm", "app") + FORKED)[0].fixes()).toEqual([]);
  for (const upstream of ["", provider("azurerm", "dns")]) {
    const [{ newText }] = check(fork + upstream + FORKED)[0].fixes()[0].changes;
    expect(newText.match(/^provider[^}]*\}\n/gm)).toEqual([provider("azurerm", "dns")]);
  }
});

it("is quiet on the upstream type", () => {
  check(FORKED.replace(/«.*»/, '"azurerm_dns_srv_record"'));
});

import { expect, it } from "vitest";
import { local, moduleCall } from "../../support/fixtures";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("undeclared/module");

it("reports a call that is not there, and suggests a near one", () => {
  const [finding] = check(
    moduleCall("network", "acme/network/aws") + local("[«module.netwrok».id, module.network.id]"),
  );
  expect(fixedText(finding)).toContain("[module.network.id, module.network.id]");
});

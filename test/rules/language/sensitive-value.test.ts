import { expect, it } from "vitest";
import { moduleCall, resource, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";
import { itReportsWhatIsRefused, OUTPUTS, output, SECRETS } from "./failing-expressions";

const check = testerFor("language/sensitive-value");

itReportsWhatIsRefused("language/sensitive-value");

it.each(OUTPUTS)("judges the output %s", (value) => {
  const findings = check({ ...SECRETS, "outputs.tf": output(value) });
  for (const { severity } of findings) expect(severity).toBe("error");
});

it("is a warning in a library, and nothing in a module that is called", () => {
  const secret = variable("key", '"a"', "sensitive = true");
  expect(check(secret + output("«var.key»"))[0].severity).toBe("warning");
  check({ "main.tf": moduleCall("m", "./m"), "m/main.tf": secret + output("var.key") });
});

it("is quiet before providers' marks counted", () => {
  check(pinned("0.13.7") + resource("random_password.a") + output("random_password.a.result"));
});

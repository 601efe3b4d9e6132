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

it("knows that old versions lose the mark of a called module's condition", () => {
  const choice =
    variable("key", "null", "sensitive = true") + output('var.key == null ? "a" : "b"');
  const files = (version: string, read: string) => ({
    "main.tf": pinned(version) + moduleCall("m", "./m") + output(read),
    "m/main.tf": choice.replace(/output "\w+"/, 'output "name"'),
  });
  check(files("1.6.4", "module.m.name"));
  check(files("1.12.0", "«module.m.name»"));
});

it("does not take a write-only argument for a secret of the whole resource", () => {
  const required = 'terraform {\nrequired_providers {\nazapi = { source = "azure/azapi" }\n}\n}\n';
  check(required + resource("azapi_resource.a", 'type = "a/b@1"') + output("azapi_resource.a"));
});

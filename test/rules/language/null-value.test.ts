import { expect, it } from "vitest";
import { local, moduleCall, pinnedProvider, resource, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";
import { filesWith, itReportsWhatIsRefused } from "./failing-expressions";

const check = testerFor("language/null-value");
const NAME = variable("name", "null");

itReportsWhatIsRefused("language/null-value");

it("reports null for a required argument, and not for an optional one", () => {
  const subnet = resource("aws_subnet.a", "vpc_id = «var.name»", "cidr_block = var.name");
  expect(check(pinnedProvider("aws", "6.46.0") + NAME + subnet)[0].severity).toBe("error");
});

it("knows that && did not guard before 1.12", () => {
  check(filesWith(pinned("1.5.7") + local("var.disk != null && var.disk«.size» > 1")));
});

it("takes a library's placeholder for unknown where its use can be switched off", () => {
  const switched = resource(
    "terraform_data.a",
    "count = var.on ? 1 : 0",
    'input = "a-${var.name}"',
  );
  check(NAME + variable("on", "true") + switched);
});

it("warns of a placeholder that can never work", () => {
  const [finding] = check(NAME + local('"a-${«var.name»}"'));
  expect(finding.severity).toBe("warning");
  expect(finding.message).toMatch(/^With the default inputs, var.name is null/);
});

it("names the call, and points at the argument that gives the null", () => {
  const [finding] = check({
    "main.tf": moduleCall("good", "./m", 'name = "a"') + moduleCall("bad", "./m", "name = null"),
    "m/main.tf": variable("name", '"x"') + local('"a-${«var.name»}"'),
  });
  expect(finding.message).toContain("module.bad.local.read fails the plan");
  expect(finding.related?.map(({ file, span }) => file.textOf(span))).toEqual(["name"]);
});

it("is quiet on inputs that a validation refuses first", () => {
  const validation = 'validation {\ncondition = var.name != null\nerror_message = "No."\n}';
  check(variable("name", "null", validation) + local('"a-${var.name}"'));
});

it("expects one of the inputs that a root tries in turn, unless its files give neither", () => {
  const root = (id: string): string =>
    pinnedProvider("aws", "6.46.0") +
    NAME +
    variable("vpc", "null") +
    resource("aws_subnet.a", `vpc_id = ${id}`);
  check(root("try(var.vpc.id, var.name)"));
  check({ "main.tf": root("«try(var.vpc.id, var.name)»"), "terraform.tfvars": "name = null" });
});

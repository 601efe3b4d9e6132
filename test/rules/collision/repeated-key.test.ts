import { expect, it } from "vitest";
import { moduleCall, resource, variable } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";
import { itReportsWhatIsRefused } from "../language/failing-expressions";

const check = testerFor("collision/repeated-key");

const local = (code: string) => `locals {\nx = ${code}\n}\n`;
const USERS = variable("users", '[{ name = "ann", team = "a" }, { name = "ann", team = "b" }]');

it("is an error on a value that a later one replaces, however the key is quoted", () => {
  const [finding] = check(local('{\n«a» = 1\nb = 2\n"a" = 3\n}'));
  expect(finding.severity).toBe("error");
  expect(finding.fixes()[0].needsJudgement).toBe(true);
});

it("is an info where the values read the same", () => {
  expect(check(local("{ «a» = 1, a = 1 }"))[0].severity).toBe("info");
});

it.each([
  ["[1,2]", "[1, 2]", "info"],
  ["var.a", "var.b", "warning"],
  ["var.users", "[]", "error"],
  ["aws_vpc.a.id", "aws_vpc.b.id", "error"],
])("weighs %s against %s", (lost, kept, severity) => {
  const others = USERS + resource("aws_vpc.a") + resource("aws_vpc.b");
  expect(check(others + local(`{ «a» = ${lost}, a = ${kept} }`))[0].severity).toBe(severity);
});

itReportsWhatIsRefused("collision/repeated-key");

it("names the key that a loop makes twice", () => {
  const [finding] = check(
    USERS + resource("null_resource.n", "for_each = { for u in var.users : «u.name» => u }"),
  );
  expect(finding.message).toMatch(/^2 elements give the key "ann", so the plan fails/);
});

it("goes by a caller's inputs", () => {
  const [finding] = check({
    "main.tf": moduleCall("m", "./m", 'names = ["a", "A"]'),
    "m/main.tf": variable("names", "[]") + local("merge({ for n in var.names : «lower(n)» => n })"),
  });
  expect(finding.message).toContain("in module.m,");
});

it("shows no secret", () => {
  const secrets = variable("keys", '["hunter2", "hunter2"]', "sensitive = true");
  expect(check(secrets + local("{ for k in var.keys : «k» => 1 }"))[0].message).not.toContain(
    "hunter2",
  );
});

it.each([
  ["a loop that groups", USERS + local("{ for u in var.users : u.name => u... }")],
  ["a loop that filters", USERS + local('{ for u in var.users : u.name => u if u.team == "a" }')],
  ["a loop in try", USERS + local("try({ for u in var.users : u.name => u }, {})")],
  ["a loop in a branch", USERS + local("true ? {} : { for u in var.users : u.name => u }")],
  ["computed keys", local("{ (var.a) = 1, (var.b) = 2 }")],
  ["0.11, which merges", pinned("~> 0.11.0") + local('{\na = "1"\na = "2"\n}')],
])("is quiet on %s", (_name, source) => {
  check(source);
});

it("is a warning where only a candidate input makes a loop repeat a key", () => {
  const loop = "{ for user in var.users : «var.by_name ? user.name : user.team» => user }";
  const [finding] = check(USERS + variable("by_name", "false") + local(loop));
  expect(finding.severity).toBe("warning");
  expect(finding.message).toMatch(/^With by_name = true, 2 elements give the key "ann"/);
});

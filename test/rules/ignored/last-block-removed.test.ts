import { expect, it } from "vitest";
import { dynamic, moduleCall, resource } from "../../support/fixtures";
import { testerFor, unmarked } from "../../support/rule-tester";

const check = testerFor("ignored/last-block-removed");

const group = (ports: string, ...lines: string[]) =>
  resource(
    "aws_security_group.g",
    'name = "g"',
    dynamic('"ingress"', ports, "from_port = ingress.value"),
    ...lines,
  );
const before = unmarked(group("[22, 80]"));
const standalone = (parent: string) =>
  resource("aws_security_group_rule.r", `security_group_id = ${parent}`);

it("warns when a dynamic block comes to yield nothing, and prefers the list form", () => {
  const [finding] = check(group("«[]»"), { before });
  expect(finding.severity).toBe("warning");
  expect(finding.message).toContain("its last 2 rules stay deployed");
  expect(finding.fixes()[0].needsJudgement).toBeUndefined();
});

it("warns when the last static block is deleted", () => {
  check('resource "aws_security_group" «"g"» {\nname = "g"\n}\n', { before });
});

it("only notes the trap where no edit sprang it, and leaves the fix to the user", () => {
  const [finding] = check(group("«[]»"));
  expect(finding.severity).toBe("info");
  expect(finding.fixes()[0].needsJudgement).toBe(true);
});

it("still warns beside another group's standalone rules", () => {
  check(group("«[]»") + standalone("aws_security_group.other.id"), { before });
});

it.each([
  ["a block that remains", group("[22]")],
  ["a number of blocks that is not known", group("var.ports")],
  ["a group that is replaced", resource("aws_security_group.g", 'name = "other"')],
  ["the list form", resource("aws_security_group.g", 'name = "g"', "ingress = []")],
  ["ignore_changes", group("[]", "lifecycle {\nignore_changes = all\n}")],
  ["rules that moved to standalone resources", group("[]") + standalone("aws_security_group.g.id")],
  [
    "a group that a remote module is given",
    group("[]") + moduleCall("rules", "acme/rules/aws", "id = aws_security_group.g.id"),
  ],
])("is quiet on %s", (_name, source) => {
  check(source, { before });
});

it("is quiet where the rules moved into a called module", () => {
  const call = moduleCall("rules", "./rules", "id = aws_security_group.g.id");
  check({ "main.tf": group("[]") + call, "rules/main.tf": standalone("var.id") }, { before });
});

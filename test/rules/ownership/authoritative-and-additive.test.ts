import { expect, it } from "vitest";
import { marked, resource } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("ownership/authoritative-and-additive");

const ROLE = 'role = "roles/storage.admin"';
const iam = (kind: string, ...lines: string[]) =>
  resource(`google_storage_bucket_iam_${kind}.x`, 'bucket = "b"', ...lines);
const BINDING = iam("binding", ROLE, 'members = ["user:a@example.com"]');
const member = (...lines: string[]) => iam("member", 'member = "user:b@example.com"', ...lines);

it("reports a member beside a binding of its role, and offers to move it", () => {
  const [finding] = check(BINDING + marked(member(ROLE)));
  expect(finding.severity).toBe("error");
  expect(titlesOf(finding)).toEqual([
    "Move the member into google_storage_bucket_iam_binding.x, and keep it deployed",
  ]);
});

it("reports a member of any role beside a policy", () => {
  check(iam("policy", "policy_data = var.policy") + marked(member(ROLE)));
});

it("is an info where the binding's members are not known", () => {
  const [finding] = check(iam("binding", ROLE, "members = var.members") + marked(member(ROLE)));
  expect(finding.severity).toBe("info");
});

it("reports an attachment that an exclusive list leaves out", () => {
  const exclusive = (list: string) =>
    resource(
      "aws_iam_role_policies_exclusive.e",
      "role_name = aws_iam_role.r.name",
      `policy_names = ${list}`,
    );
  const role = resource("aws_iam_role.r", 'name = "r"');
  const policy = resource("aws_iam_role_policy.p", "role = aws_iam_role.r.id", 'name = "p"');
  check(role + exclusive("[]") + marked(policy));
  check(role + exclusive("[aws_iam_role_policy.p.name]") + policy);
});

it.each([
  ["Terraform cannot forget a resource", pinned("~> 1.5.0")],
  [
    "something refers to the member",
    'output "o" {\nvalue = google_storage_bucket_iam_member.x.etag\n}\n',
  ],
])("has no fix where %s", (_name, rest) => {
  expect(check(BINDING + marked(member(ROLE)) + rest)[0].fixes()).toEqual([]);
});

it.each([
  ["another role", member('role = "roles/viewer"')],
  ["another condition", member(ROLE, 'condition {\ntitle = "t"\nexpression = "true"\n}')],
  ["a member that the binding lists too", iam("member", ROLE, 'member = "user:a@example.com"')],
])("is quiet on %s", (_name, rival) => {
  check(BINDING + rival);
});

it.each([
  ["the provider's project", "", '"demo"'],
  ["a project that is not known", "project = var.project", "var.project"],
])("sees through a resource's attribute to %s", (_name, stated, project) => {
  const grant = (kind: string, ...lines: string[]) =>
    resource(`google_project_iam_${kind}.x`, ROLE, ...lines);
  const account = resource("google_service_account.s", 'account_id = "runner"', stated);
  const common = `provider "google" {\n  project = "demo"\n}\n${account}`;
  const added = grant("member", "project = google_service_account.s.project", 'member = "b"');
  check(common + grant("binding", `project = ${project}`, 'members = ["a"]') + marked(added));
  check(common + grant("binding", 'project = "other"', 'members = ["a"]') + added);
});

it("is an info where the members' instances are not known", () => {
  const many = iam("member", "for_each = var.readers", ROLE, "member = each.key");
  expect(check(BINDING + marked(many))[0].severity).toBe("info");
});

it("takes the project from the id of a parent that states one", () => {
  const grant = (kind: string, ...lines: string[]) =>
    resource(`google_pubsub_topic_iam_${kind}.x`, ROLE, ...lines);
  const common =
    resource("google_pubsub_topic.t", 'name = "events"', 'project = "other"') +
    grant("binding", "topic = google_pubsub_topic.t.id", 'members = ["a"]');
  const added = ['topic = "events"', 'member = "b"'];
  check(common + grant("member", ...added));
  check(common + marked(grant("member", ...added, 'project = "other"')));
});

import { expect, it } from "vitest";
import { resource } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("splat/nested-attribute");
const output = (code: string) => `output "o" {\nvalue = "\${${code}}"\n}\n`;
const LEGACY = pinned("~> 0.11.0");

it.each([
  [
    "a data source",
    "«data.acme_pool.p.nodes.*.address»",
    "",
    'count    = "${length(data.acme_pool.p.nodes)}"',
  ],
  ["a variable", "«var.nodes.*.address»", "", 'count    = "${length(var.nodes)}"'],
  [
    "blocks that are written out",
    "«acme_vm.v.nic.*.address»",
    resource("acme_vm.v", "nic {}", "nic {}"),
    "count    = 2",
  ],
])(
  "reports a splat within %s, and counts the helper without waiting for a resource",
  (_name, code, declaration, count) => {
    const [finding] = check(LEGACY + declaration + output(code));
    expect(finding.severity).toBe("error");
    expect(finding.fixes()[0].changes[0].newText).toContain(count);
  },
);

it("offers no fix where the list's length is known only after the apply", () => {
  const [finding] = check(LEGACY + resource("acme_vm.v") + output("«acme_vm.v.nic.*.address»"));
  expect(titlesOf(finding)).toEqual([]);
});

it("reads one element directly where it cannot count them", () => {
  const [finding] = check(LEGACY + output("element(«module.m.nodes.*.address», 1)"));
  expect(finding.fixes()[0].changes[0].newText).toContain(
    '${lookup(module.m.nodes[1], "address")}',
  );
});

it("hints at the limit where no version is stated, also in a pasted line", () => {
  const [finding] = check('value = "${join(",", acme_vm.v.nic«.*».address)}"\n');
  expect(finding.severity).toBe("hint");
  expect(finding.message).toContain("since Terraform 0.12");
});

it.each([
  ["a splat over instances", LEGACY + output("acme_vm.v.*.nic.0.address")],
  ["a stated modern version", pinned(">= 0.12") + output("acme_vm.v.nic.*.address")],
  ["the modern splat", output("acme_vm.v.nic[*].address")],
])("is quiet on %s", (_name, source) => {
  check(source);
});

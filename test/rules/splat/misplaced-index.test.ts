import { expect, it } from "vitest";
import { local, resource } from "../../support/fixtures";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("splat/misplaced-index");
const NODES = resource("aws_instance.n", "count = 2");

it("reports a bracket that ends an older splat too early", () => {
  expect(check(NODES + local("aws_instance.n«.*.root_block_device[0]».volume_id"))[0].message).toBe(
    "After .*, [0] applies to the whole list and not to each element of aws_instance.n, so the plan fails. Write [*] for .*.",
  );
  check(NODES + local('aws_instance.n«.*.tags["Name"]»'));
});

it.each(["«[*].id[0]»", "«.*.id.0»"])("reports an index into each string: %s", (steps) => {
  expect(fixedText(check(NODES + local(`aws_instance.n${steps}`))[0])).toContain(
    "aws_instance.n[0].id\n",
  );
});

it.each([
  ".*.id[0]",
  ".*.root_block_device[0]",
  ".*.root_block_device[1][0].volume_id",
  ".*.root_block_device.0.volume_id",
  "[*].root_block_device[0].volume_id",
])("is quiet on %s", (steps) => {
  check(NODES + local(`aws_instance.n${steps}`));
});

it("is quiet where the schema is unknown", () => {
  check(resource("acme_vm.n", "count = 2") + local("acme_vm.n.*.disk[0].id"));
});

import { expect, it } from "vitest";
import { local, resource, typed } from "../../support/fixtures";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("splat/missing-index");
const CLUSTER = resource("aws_eks_cluster.c");

it("reports a block and a computed list alike", () => {
  expect(check(CLUSTER + local("aws_eks_cluster.c.vpc_config«.vpc_id»"))[0].message).toBe(
    'aws_eks_cluster.c.vpc_config is a list, which has no "vpc_id", so validation fails. Read [0].vpc_id for one element, or [*].vpc_id for all.',
  );
  check(CLUSTER + local("aws_eks_cluster.c.identity[0].oidc«.issuer»"));
});

it("leaves the choice to the user where the list is theirs", () => {
  const [finding] = check(typed("l", "list(object({ id = string }))") + local("var.l«.id»"));
  expect(finding.fixes().map(({ needsJudgement }) => needsJudgement)).toEqual([true, true]);
});

it("keeps an index that picks an instance", () => {
  const read = "x = aws_instance.n.*.root_block_device[count.index]«.volume_id»";
  const [finding] = check(
    resource("aws_instance.n", "count = 2") + resource("a_b.c", "count = 2", read),
  );
  expect(fixedText(finding)).toContain("root_block_device[count.index][0].volume_id");
});

it.each([
  "aws_eks_cluster.c.vpc_config[0].vpc_id",
  "aws_eks_cluster.c.vpc_config[*].vpc_id",
  'aws_eks_cluster.c.vpc_config["0"].vpc_id',
  "aws_eks_cluster.c.timeouts.create",
  "aws_eks_cluster.c.tags.Name",
])("is quiet on %s", (read) => {
  check(CLUSTER + local(read));
});

import { expect, it } from "vitest";
import { dynamic, ONE_RECORD_SET, resource } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { fixedText, testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("blocks/count-in-block");

it("reports count in a block that is known to have no such argument", () => {
  const [finding] = check(
    resource("azurerm_dns_txt_record.t", ONE_RECORD_SET, 'record {\n«count» = 2\nvalue = "a"\n}'),
  );
  expect(finding.message).toBe(
    'count cannot repeat the "record" block of azurerm_dns_txt_record.t, so validation fails. Use a dynamic "record" block.',
  );
});

it("reports it at any depth of any resource where nothing else could give the index", () => {
  check(resource("acme_thing.t", "outer {\ninner {\n«count» = 2\nname = count.index\n}\n}"));
});

it.each([
  [
    "an argument that is called count",
    resource("acme_vm.v", 'accelerator {\ncount = 2\ntype = "gpu"\n}'),
  ],
  [
    "the resource's own index",
    resource("acme_vm.v", "count = 2", "accelerator {\ncount = count.index\n}"),
  ],
  ["a dynamic block", resource("acme_vm.v", dynamic('"disk"', "var.disks", "count = disk.value"))],
  [
    "a map in 0.11's block form",
    pinned("~> 0.11.0") + resource("template_file.t", 'vars {\ncount = "${count.index}"\n}'),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});

it.each([
  ["count = 2", "«count» = 3\nvalue = count.index", "value = record.value", "block"],
  ["count = 2", "«count» = var.on ? 1 : 0\nvalue = count.index", "value = count.index", "resource"],
  [
    "for_each = var.m",
    "«for_each» = each.value.texts\nvalue = each.value",
    "for_each = each.value.texts",
    "block",
  ],
])("says whose index it took within a resource that has %s: %#", (outer, inner, written, owner) => {
  const [finding] = check(resource("azurerm_dns_txt_record.t", outer, `record {\n${inner}\n}`));
  expect(fixedText(finding)).toContain(written);
  expect(finding.fixes()[0].notes).toEqual([expect.stringContaining(`for the ${owner}'s`)]);
});

it("cannot write out a 0.11 count that is not known", () => {
  const record = 'record {\n«count» = "${var.n}"\nvalue = "a"\n}';
  expect(
    titlesOf(check(pinned("~> 0.11.0") + resource("azurerm_dns_txt_record.t", record))[0]),
  ).toEqual([]);
});

it("goes by the schema at any depth, through dynamic blocks and in data sources", () => {
  const condition = 'condition {\n«count» = 2\ntest = "Bool"\n}';
  check(`data "aws_iam_policy_document" "d" {\n${dynamic('"statement"', "var.x", condition)}\n}\n`);
  check(resource("aws_instance.i", dynamic('"ebs_block_device"', "var.x", "«count» = 2")));
});

it.each([
  ["a real argument", resource("google_compute_instance.i", "guest_accelerator {\ncount = 2\n}")],
  ["a map's key", pinned(">= 1.0") + resource("aws_vpc.v", "tags {\ncount = count.index\n}")],
  [
    "what a provider's variant may have",
    resource(
      "google_compute_instance.i",
      "provider = google-nightly",
      "scratch_disk {\ncount = 2\n}",
    ),
  ],
])("is quiet on %s that is called count", (_name, source) => {
  check(source);
});

it("gives the block an index that only picks from the list that it counts", () => {
  const record = "record {\n«count» = length(var.texts)\nvalue = var.texts[count.index]\n}";
  const [finding] = check(
    resource("azurerm_dns_txt_record.t", "count = 2", 'name = "n${count.index}"', record),
  );
  const fixed = fixedText(finding);
  expect(fixed).toContain('dynamic "record"');
  expect(fixed.match(/.*count\.index.*/g)).toEqual([expect.stringContaining('"n${count.index}"')]);
});

it("offers no fix where a dynamic block's label cannot name its iterator", () => {
  const block = 'dynamic "&record" {\n«count» = 3\ncontent {\nvalue = count.index\n}\n}';
  const [finding] = check(resource("azurerm_dns_txt_record.t", ONE_RECORD_SET, block));
  expect(titlesOf(finding)).toEqual([]);
});

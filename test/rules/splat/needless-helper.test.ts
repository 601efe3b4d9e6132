import { expect, it } from "vitest";
import { resource, variable } from "../../support/fixtures";
import { hcl, pinned } from "../../support/hcl";
import { testerFor, titlesOf, unmarked } from "../../support/rule-tester";

const check = testerFor("splat/needless-helper");

const LOOKUP = hcl`
  data «"template_file"» "names" {
    count    = "\${length(var.nodes)}"
    template = "\${lookup(var.nodes[count.index], "name")}"
  }
`;
const USE = 'output "o" {\nvalue = "${data.template_file.names.*.rendered}"\n}\n';

const FROM_FILE = {
  "node.tpl": '${replace("${endpoint}", "cfg", "${number}")}\n',
  "main.tf": hcl`
    resource «"template_file"» "hosts" {
      count    = "\${var.n}"
      template = "\${file("\${path.module}/node.tpl")}"

      vars {
        endpoint = "\${aws_elasticache_cluster.c.cluster_address}"
        number   = "\${format("%04d", count.index + 1)}"
      }
    }

    output "o" {
      value = "\${template_file.hosts.0.rendered}"
    }
  `,
};

const fixed = (source: string) => check(source)[0].fixes()[0].changes[0].newText;
const NODES = variable("nodes", '[{ name = "a" }]');

it.each([
  'lookup(var.nodes[count.index], "name")',
  'lookup(element(var.nodes, count.index), "name")',
  'var.nodes[count.index]["name"]',
])("replaces %s with a splat", (read) => {
  expect(fixed(NODES + LOOKUP.replace(/lookup.*"name"\)/, read) + USE)).toContain(
    "${var.nodes[*].name}",
  );
});

it("keeps the conversion to a string, a default, and a template's last line break", () => {
  expect(fixed(LOOKUP + USE)).toContain("[for value in var.nodes[*].name : tostring(value)]");
  expect(fixed(NODES + LOOKUP.replace('"name"', '"name", ""') + USE)).toContain(
    'lookup(var.nodes[index], "name", "")',
  );
  const lines = LOOKUP.replace(
    /template = (.*)/,
    'template = "key $$$${name}\\n"\nvars = { name = $1 }',
  );
  expect(fixed(lines + USE)).toContain(': "key ${lookup(var.nodes[index], "name")}\\n"]');
});

it("reads a template's file", () => {
  const [fix] = check({ ...FROM_FILE, "versions.tf": pinned(">= 0.12") })[0].fixes();
  expect(fix.changes[0].newText).toContain("${aws_elasticache_cluster.c.cache_nodes[0].address}");
});

it("only hints where the syntax suggests 0.11, which needs the workaround", () => {
  const [finding] = check(FROM_FILE);
  expect([finding.severity, titlesOf(finding)]).toEqual(["hint", []]);
});

const quiet = unmarked(LOOKUP)["main.tf"];

it.each([
  ["a stated 0.11", pinned("~> 0.11.0") + quiet + USE],
  [
    "a helper that something depends on",
    quiet + USE + resource("acme_thing.t", "depends_on = [data.template_file.names]"),
  ],
  [
    "a template that reads no element",
    quiet.replace(/lookup.*"name"\)/, "upper(var.nodes[count.index])") + USE,
  ],
  [
    "a helper that remembers its first value",
    quiet.replace("{", "{\nlifecycle {\nignore_changes = all\n}") + USE,
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});

it("is quiet on a helper that reads itself", () => {
  const ownRead = "other = data.template_file.names.*.rendered";
  check(NODES + LOOKUP.replace(/[«»]/g, "").replace("count ", `${ownRead}\ncount `) + USE);
});

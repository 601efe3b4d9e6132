import { expect, it } from "vitest";
import { resource } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("splat/guessed-address");
const record = (code: string) => resource("acme_record.r", "count = 2", `value = "\${${code}}"`);
const ADDRESS = "aws_elasticache_cluster.c.cluster_address";
const NUMBER = 'format("%04d", count.index + 1)';

const NODES = "aws_elasticache_cluster.c.cache_nodes";

it.each([
  [`«replace»(${ADDRESS}, "cfg", ${NUMBER})`, `${NODES}[count.index].address`],
  [`«replace»(${ADDRESS}, "cfg", format("%04d", var.number))`, `${NODES}[var.number - 1].address`],
  [`«replace»(${ADDRESS}, "cfg", "000\${count.index + 1}")`, `${NODES}[count.index].address`],
  ['«replace»(local.address, ".cfg.", ".0002.")', `${NODES}[1].address`],
  [
    `«replace»(join("", aws_elasticache_cluster.c[*].cluster_address), "cfg", ${NUMBER})`,
    'join("", aws_elasticache_cluster.c[*].cache_nodes[count.index].address)',
  ],
])("reads the real address in place of %s", (code, replacement) => {
  const [finding] = check({
    "main.tf": record(code),
    "locals.tf": `locals {\naddress = ${ADDRESS}\n}\n`,
  });
  expect(finding.severity).toBe("info");
  expect(finding.fixes()[0].changes[0].newText).toBe(record(replacement));
});

it("knows the guess by a template's variables where its file is missing", () => {
  check(
    resource(
      "template_file.t",
      "count = 2",
      'template = file("gone.tpl")',
      `vars = {\nendpoint = «${ADDRESS}»\nn = ${NUMBER}\n}`,
    ),
  );
});

it.each([
  ["another string", record(`replace(var.address, "cfg", ${NUMBER})`)],
  ["another replacement", record(`replace(${ADDRESS}, "cfg", "primary")`)],
  ["a stated 0.11", pinned("~> 0.11.0") + record(`replace(${ADDRESS}, "cfg", ${NUMBER})`)],
])("is quiet on %s", (_name, source) => {
  check(source);
});

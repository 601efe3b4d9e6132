import { expect, it } from "vitest";
import { ONE_RECORD_SET, resource, variable } from "../support/fixtures";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { testerFor, titlesOf } from "../support/rule-tester";

const syntax = testerFor("syntax/invalid");
const collision = testerFor("collision/shared-object");
const RECORD_SET = '"name": "é", "zone_name": "z", "resource_group_name": "g", "ttl": 60';

it("finds in JSON what it finds in native syntax, at the right place, but writes no fix there", () => {
  const text = `{ "resource": { "azurerm_dns_txt_record": { "t": {
    "//": "A comment", ${RECORD_SET}, «"count": "\${length(split(\\",\\", var.names))}"»,
    "record": [{ "value": "\${count.index}" }]
  } } } }`;
  const files = { "main.tf.json": text, "variables.tf": variable("names", '"a,b"') };
  expect(titlesOf(collision(files)[0])).toEqual([]);
  const rules = memoryWorkspace({ ...files, "main.tf.json": text.replace(/[«»]/g, "") })
    .check(ROOT)
    .map(({ rule }) => rule.id);
  expect(rules).toEqual(["collision/shared-object"]);
});

it("places a finding inside a string that has escapes", () => {
  testerFor("schema/unknown-function")({
    "main.tf.json": '{ "locals": { "a": "\\u00e9\\n${«elements»([\\"a\\"], 0)}" } }',
  });
});

it("takes variables, locals and calls from JSON, in any of its shapes", () => {
  const call = {
    module: [{ dns: { source: "./dns", n: "${local.n}" } }],
    locals: [{ n: "${length(var.text)}" }],
  };
  collision({
    "main.tf.json": JSON.stringify({
      ...call,
      variable: { text: { type: "string", default: "${" } },
    }),
    "dns/main.tf": `variable "n" {}\n${resource("azurerm_dns_a_record.a", "«count = var.n»", ONE_RECORD_SET)}`,
  });
});

it.each([
  ['{ "locals": { "a": 1, «}» }', "not valid JSON"],
  ['{ "locals": { "a": "${1 «+»" } }', "Expected a value"],
  ['{ "variable": { "a": «1» } }', "must be an object"],
  ["«[»]", "one JSON object"],
  ["\uFEFF«{»}", "byte order mark"],
  [`«[»${"[".repeat(100_000)}`, "levels deep"],
])("names what is wrong with a JSON file (%#)", (text, cause) => {
  expect(syntax({ "main.tf.json": text })[0].message).toContain(cause);
});

it("lays an override file over variables, in the order of their names", () => {
  collision({
    "main.tf":
      variable("n", "1", "type = number") +
      resource("azurerm_dns_a_record.a", "«count = var.n»", ONE_RECORD_SET),
    "a_override.tf": variable("n", "0"),
    "b_override.tf.json": '{ "variable": { "n": { "default": "2" } } }',
  });
});

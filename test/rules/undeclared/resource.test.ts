import { expect, it } from "vitest";
import { dynamic, local, moduleCall, resource } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("undeclared/resource");

it("reports each kind, in depends_on too", () => {
  check(
    local("[«acme_thing.b».id, «data.acme_thing.a»[0], «ephemeral.acme_key.a».value]") +
      resource(
        "acme_thing.a",
        "depends_on = [«acme_thing.c»]",
        "lifecycle {\naction_trigger {\nevents = [after_create]\nactions = [«action.acme_run.a»]\n}\n}",
      ),
  );
});

it.each([
  ["«locals.name»", "local.name"],
  ["«acme_thing.wbe_server».id", "acme_thing.web_server"],
  ["«data.acme_thing.web_server».id", "acme_thing.web_server"],
])("suggests for %s", (use, meant) => {
  const [finding] = check(local("1", "name") + local(use) + resource("acme_thing.web_server"));
  expect(finding.message).toContain(`Did you mean ${meant}?`);
});

it("suggests the enclosing iterator", () => {
  const [finding] = check(resource("acme_thing.a", dynamic("rule", "[]", "port = «rules.value»")));
  expect(finding.message).toContain("Did you mean rule.value?");
});

it.each([
  [
    "iterators",
    resource(
      "acme_thing.a",
      dynamic("ip_rule", "[]", dynamic("port", "ip_rule.value", "a = [port.key, ip_rule.key]")),
    ),
  ],
  [
    "a renamed iterator",
    resource(
      "acme_thing.a",
      'dynamic "a" {\nfor_each = []\niterator = each_a\nlabels = [each_a.key]\ncontent {\nb = each_a.value\n}\n}',
    ),
  ],
  [
    "a block that only lacks the word dynamic",
    resource("acme_thing.a", "ip_rule {\nfor_each = []\nport = ip_rule.value\n}"),
  ],
  [
    "loops",
    local(
      '[for a_key, a_value in {} : "%{for one_line in a_value.lines}${one_line.text}${a_key.x}%{endfor}"]',
    ),
  ],
  [
    "Terraform's own names",
    local("[path.module, terraform.workspace, tofu.workspace, self.id, each.key, count.index]"),
  ],
  [
    "provider aliases",
    resource("acme_thing.a", "provider = acme.west") +
      moduleCall("b", "acme/b/c", "providers = { acme.east = acme.west }"),
  ],
  ["ignore_changes", resource("acme_thing.a", "lifecycle {\nignore_changes = [tags.Name]\n}")],
  [
    "moved, removed and import",
    "moved {\nfrom = a_b.c\nto = a_b.d\n}\nremoved {\nfrom = a_b.e\n}\nimport {\nto = a_b.f\nprovider = a.west\n}\n",
  ],
  [
    "configuration_aliases",
    "terraform {\nrequired_providers {\nacme = { configuration_aliases = [acme.west] }\n}\n}\n",
  ],
  [
    "a check's data source",
    'check "a" {\ndata "acme_page" "b" {}\nassert {\ncondition = data.acme_page.b.ok\n}\n}\n',
  ],
  [
    "ephemeral resources and actions",
    'ephemeral "acme_key" "a" {}\naction "acme_run" "b" {}\n' +
      local("[ephemeral.acme_key.a.value, action.acme_run.b]"),
  ],
  ["the resource prefix", resource("acme_thing.a") + local("resource.acme_thing.a.id")],
  [
    "a type that is misspelt where it is declared",
    resource("aws_instnace.a") + local("aws_instance.a.id"),
  ],
])("is quiet on %s", (_name, source) => {
  check(source);
});

it("is quiet on an iterator deep within JSON", () => {
  const inner = { dynamic: { ip_rule: { for_each: [], content: { port: "${ip_rule.value}" } } } };
  check({ "main.tf.json": JSON.stringify({ resource: { acme_thing: { a: { outer: inner } } } }) });
});

import { expect, it } from "vitest";
import { dynamic, marked, pinnedProvider, resource } from "../../support/fixtures";
import { fixedText, testerFor } from "../../support/rule-tester";

const check = testerFor("schema/missing-argument");
const PINNED = pinnedProvider("azurerm", "4.74.0");
const GROUP = resource("azurerm_resource_group.a", 'name = "a"');
const recordSet = (...lines: string[]) =>
  resource("azurerm_dns_mx_record.a", 'zone_name = "z"', 'resource_group_name = "g"', ...lines);

it("is an error on a pinned version, and a warning on any other", () => {
  const [pinned] = check(PINNED + marked(GROUP));
  expect(pinned).toMatchObject({
    severity: "error",
    message:
      "azurerm_resource_group.a lacks location, which azurerm 4.74.0 requires, so validation fails. Add it.",
  });
  expect(check(marked(GROUP))[0].severity).toBe("warning");
});

it("adds arguments, and blocks with what they require", () => {
  const [finding] = check(PINNED + marked(recordSet()));
  expect(fixedText(finding)).toMatch(
    /ttl += null\n\n {2}record \{\n {4}exchange += null\n {4}preference = null\n {2}\}\n\}/,
  );
});

it("looks into data sources, nested blocks and dynamic blocks", () => {
  const nested = ['«record» {\nexchange = "a"\n}', dynamic('«"record"»', "[1]", 'exchange = "b"')];
  const findings = check(
    `${PINNED}${recordSet("ttl = 1", ...nested)}data "azurerm_resource_group" «"a"» {}\n`,
  );
  expect(findings.map(({ severity }) => severity)).toEqual(["error", "warning", "error"]);
});

it("counts a block in JSON", () => {
  const body = {
    zone_name: "z",
    resource_group_name: "g",
    ttl: 1,
    record: [{ exchange: "a", preference: 1 }],
  };
  check({ "main.tf.json": JSON.stringify({ resource: { azurerm_dns_mx_record: { a: body } } }) });
});

it.each([
  [
    "a dynamic block that gives the required one",
    { "main.tf": recordSet("ttl = 1", dynamic("record", "[]", "exchange = 1", "preference = 1")) },
  ],
  [
    "a misspelling of it",
    { "main.tf": resource("azurerm_resource_group.a", 'name = "a"', 'locaton = "b"') },
  ],
  [
    "an override that sets it",
    { "main.tf": GROUP, "override.tf": resource("azurerm_resource_group.a", 'location = "b"') },
  ],
  [
    "a pinned version later than any known",
    { "main.tf": pinnedProvider("azurerm", "4.999.0") + GROUP },
  ],
  [
    "another's provider",
    {
      "main.tf": `terraform {\nrequired_providers {\nazurerm = { source = "acme/azurerm" }\n}\n}\n${GROUP}`,
    },
  ],
  [
    "what an earlier major version does not require",
    {
      "main.tf": resource(
        "azurerm_public_ip.a",
        'name = "a"',
        'location = "b"',
        'resource_group_name = "c"',
      ),
    },
  ],
])("is quiet on %s", (_name, files) => {
  check(files);
});

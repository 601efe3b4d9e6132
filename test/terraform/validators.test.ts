import { describe, expect, it } from "vitest";
import { breachIn } from "../../server/src/analysis/validators/subjects";
import { Knowledge } from "../../server/src/knowledge/knowledge";
import { fieldAt } from "../../server/src/knowledge/schema";
import { stringValue } from "../../server/src/values/value";
import { readFacts, readPack } from "../../tools/facts";
import { configurationSetting } from "../../tools/miner/binary/probes";
import { lacks } from "../support/programs";
import { type Diagnostic, terraformProject } from "../support/terraform";

const VERSION = "4.74.0";
const GROUP = "/subscriptions/s/resourceGroups/g";
const SUBNET = `${GROUP}/providers/Microsoft.Network/virtualNetworks/n/subnets/s`;
const ADDRESSES = [
  "10.0.0.1",
  "10.0.0",
  "256.0.0.1",
  "::1",
  "::ffff:1.2.3.4",
  "1:2:3:4:5:6:7",
  "1:2:3:4:5:6:7::",
  " 1.1.1.1",
];

/** For each format, an argument that takes it, and texts on both sides of its edge. */
const EDGES: Readonly<Record<string, readonly string[]>> = {
  "azurerm_storage_account name": ["abc", "ab", "abC", "abc\n", "abé"],
  "azurerm_key_vault tenant_id": [
    "ABCDEF01-0000-0000-0000-000000000000",
    "abcdef01000000000000000000000000",
  ],
  "azurerm_subnet_route_table_association subnet_id": [
    SUBNET,
    `${SUBNET}/`,
    SUBNET.slice(1),
    SUBNET.toLowerCase(),
    `${SUBNET}/a`,
    GROUP,
  ],
  "azurerm_monitor_metric_alert scopes": [GROUP, `${GROUP}/`, `${GROUP}/a`, "g"],
  "azurerm_lb_backend_address_pool_address ip_address": ADDRESSES,
  "azurerm_mssql_firewall_rule start_ip_address": ADDRESSES,
  "azurerm_virtual_hub address_prefix": ["10.0.0.0/8", "10.0.0.0/33", "10.0.0.0/"],
  "azurerm_key_vault_secret expiration_date": [
    "2028-02-29T23:59:59.5+01:00",
    "2030-02-29T00:00:00Z",
    "2030-01-01T24:00:00Z",
    "2030-01-01",
  ],
  "azurerm_policy_definition metadata": ["", "1", "{} ", "{a: 1}", '{"a": 1,}'],
  "azurerm_application_insights_standard_web_test request.url": [
    "HTTPS://a",
    "https://",
    "ftp://a",
    "https://a b",
    "https://a/b c",
    "https://a/%zz",
  ],
  "azurerm_servicebus_queue lock_duration": ["PT1M", "1m", "P"],
};

describe.skipIf(lacks("micromamba", "install Terraform and its providers"))(
  "mined validators",
  () => {
    it("refuse at the edges of each format what the provider does, and no more", async () => {
      const knowledge = new Knowledge({ readFacts, readPack });
      const trials = Object.entries(EDGES).flatMap(([target, texts]) => {
        const [type = "", path = ""] = target.split(" ");
        const root = knowledge.pack("azurerm", VERSION)!.schema("resource", type, VERSION)!.fields;
        const field = fieldAt(root, path)!;
        const isList = typeof field.type === "object";
        return texts.map((text) => ({
          label: `${target} ${JSON.stringify(text)}`,
          name: path.split(".").at(-1),
          target: { kind: "resource", type, root, path } as const,
          code: JSON.stringify(isList ? [text] : text),
          isRefused: Boolean(
            breachIn(
              field,
              isList ? { kind: "tuple", items: [stringValue(text)] } : stringValue(text),
            ),
          ),
        }));
      });
      const files = trials.map(({ target, code }, at) => [
        `t${at}.tf`,
        configurationSetting(target, code, `t${at}`),
      ]);
      const project = terraformProject({
        terraform: "1.15.5",
        providers: { azurerm: VERSION },
        files: Object.fromEntries(files) as Record<string, string>,
      });
      await project.run("init");
      const { stdout } = await project.run("validate", "-json");
      const { diagnostics } = JSON.parse(stdout) as {
        diagnostics: (Diagnostic & { snippet?: { code: string } })[];
      };

      const refused = trials.filter(({ name }, at) =>
        diagnostics.some(
          ({ severity, range, snippet }) =>
            severity === "error" &&
            range?.filename === `t${at}.tf` &&
            snippet?.code.startsWith(`${name} =`),
        ),
      );
      expect(trials.filter(({ isRefused }) => isRefused).map(({ label }) => label)).toEqual(
        refused.map(({ label }) => label),
      );
    });
  },
);

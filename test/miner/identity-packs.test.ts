import { describe, expect, it } from "vitest";
import { Knowledge } from "../../server/src/knowledge/knowledge";
import { holds } from "../../server/src/knowledge/ranges";
import type { MinedIdentity } from "../../server/src/knowledge/schema";
import { readFacts, readPack } from "../../tools/facts";
import { canSet, namesOf } from "../../tools/miner/identity/resource";

const knowledge = new Knowledge({ readFacts, readPack });

/** Read from the lines of each Create function that build its id, in azurerm 4.74.0. */
const AZURERM_IDS: Readonly<Record<string, string>> = {
  api_management_certificate: "api_management_name name resource_group_name",
  api_management_workspace_named_value: "api_management_workspace_id name",
  arc_kubernetes_cluster_extension: "cluster_id name",
  stack_hci_cluster: "name resource_group_name",
  cdn_frontdoor_firewall_policy: "name resource_group_name",
  proximity_placement_group: "name resource_group_name",
  container_app_custom_domain: "container_app_id name",
  cosmosdb_sql_function: "container_id name",
  data_factory_flowlet_data_flow: "data_factory_id name",
  data_factory_linked_service_sql_server: "data_factory_id name",
  data_share_dataset_kusto_database: "name share_id",
  dns_mx_record: "name resource_group_name zone_name",
  extended_location_custom_location: "name resource_group_name",
  iothub_enrichment: "iothub_name key resource_group_name",
  load_test: "name resource_group_name",
  machine_learning_datastore_datalake_gen2: "name workspace_id",
  monitor_scheduled_query_rules_log: "name resource_group_name",
  mssql_managed_instance_active_directory_administrator: "managed_instance_id",
  network_interface_application_security_group_association:
    "application_security_group_id network_interface_id",
  virtual_network_gateway_nat_rule: "name resource_group_name virtual_network_gateway_id",
  network_security_perimeter_profile: "name network_security_perimeter_id",
  palo_alto_next_generation_firewall_virtual_hub_panorama: "name resource_group_name",
  private_dns_zone: "name resource_group_name",
  redhat_openshift_cluster: "name resource_group_name",
  sentinel_alert_rule_ms_security_incident: "log_analytics_workspace_id name",
  servicebus_topic: "name namespace_id",
  spring_cloud_gateway_route_config: "name spring_cloud_gateway_id",
  storage_sync_server_endpoint: "name storage_sync_group_id",
  stream_analytics_stream_input_eventhub_v2: "name stream_analytics_job_id",
  vmware_express_route_authorization: "name private_cloud_id",
};

/** Their id, and the identity that the provider declares, name only the list that they are in. */
const GOOGLE_LIST_ENTRIES = [
  "google_access_context_manager_access_level_condition",
  "google_access_context_manager_service_perimeter_egress_policy",
  "google_access_context_manager_service_perimeter_ingress_policy",
  "google_access_context_manager_service_perimeter_dry_run_egress_policy",
  "google_access_context_manager_service_perimeter_dry_run_ingress_policy",
  "google_bigquery_dataset_access",
];

function minedIdentity(type: string, version: string): MinedIdentity | undefined {
  const schema = knowledge.schema("resource", type, version);
  expect(schema, type).toBeDefined();
  return schema?.identity;
}

describe("mined identities", () => {
  it("agree with azurerm's source", () => {
    const mined = Object.keys(AZURERM_IDS).map((name) => {
      const identity = minedIdentity(`azurerm_${name}`, "4.74.0");
      return [name, identity && namesOf(identity).toSorted().join(" ")];
    });
    expect(Object.fromEntries(mined)).toEqual(AZURERM_IDS);
  });

  it("are not claimed for entries of a list", () => {
    expect(GOOGLE_LIST_ENTRIES.filter((type) => minedIdentity(type, "7.33.0"))).toEqual([]);
  });

  it.each([
    ["azurerm", 4, 1000],
    ["google", 7, 1000],
    ["aws", 6, 600],
  ])("of %s %i number %i or more, and name only what can be set", (provider, major, least) => {
    const pack = knowledge.pack(provider, `${major}.0.0`)!;
    const { version } = pack.index.releases.at(-1)!;
    const identified = pack.types("resource").flatMap((type) => {
      const { identity, fields = {} } = pack.schema("resource", type, version) ?? {};
      return identity ? [{ type, fields, identity }] : [];
    });
    const faulty = identified.filter(({ fields, identity }) =>
      namesOf(identity).some((name) => !canSet(fields, name)),
    );
    expect(faulty.map(({ type }) => type)).toEqual([]);
    expect(identified.length).toBeGreaterThanOrEqual(least);
  });
});

describe("curated identities", () => {
  it.each([
    ["aws", "6.46.0", []],
    ["azurerm", "4.74.0", ["private_dns_zone_id"]],
    ["google", "7.33.0", []],
  ])("of %s %s name its types, and only what can be set", (provider, version, ofLaterReleases) => {
    const versions = { terraform: "1.15.5", provider: version };
    const unknown = Object.entries(readFacts(provider)!.resources).flatMap(([type, facts]) => {
      const { identity } = facts;
      if (identity === undefined || !holds(identity, versions)) return [];
      const fields = knowledge.schema("resource", type, version)?.fields;
      if (fields === undefined) return [type];
      const names = [namesOf(identity), identity.caseInsensitive, identity.members?.name];
      return names.flatMap((each) => each ?? []).filter((name) => !canSet(fields, name));
    });
    expect([...new Set(unknown)]).toEqual(ofLaterReleases);
  });
});

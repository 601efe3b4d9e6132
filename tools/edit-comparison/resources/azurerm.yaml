# Much-used types, roughly the commonest first. `one` lists values of which a resource has one; `~` leaves the field out.
azurerm_resource_group:
  name: main
  location: &location { one: [westeurope, West Europe, northeurope] }
  tags: &tags { one: [~, { team: a }, { team: b, stage: prod }] }
azurerm_storage_account:
  <<: &placed { name: main1, resource_group_name: main, location: *location }
  account_tier: { one: [Standard, Premium] }
  account_kind: { one: [~, Storage, StorageV2, BlobStorage] }
  account_replication_type: { one: [LRS, GRS, ZRS, GZRS] }
  is_hns_enabled: { one: [~, true] }
  tags: *tags
azurerm_subnet:
  name: web
  resource_group_name: main
  virtual_network_name: main
  address_prefixes: [10.0.1.0/24]
  service_endpoints: { one: [~, [Microsoft.Storage]] }
azurerm_role_assignment:
  scope: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.Storage/storageAccounts/main1
  role_definition_name: { one: [Reader, reader, Contributor] }
  principal_id: 00000000-0000-0000-0000-000000000001
azurerm_virtual_network: { <<: *placed, address_space: [10.1.0.0/16], tags: *tags }
azurerm_public_ip:
  <<: *placed
  allocation_method: Static
  sku: { one: [~, Standard] }
  zones: { one: [~, ["1"], ["1", "2"]] }
  domain_name_label: web
  domain_name_label_scope: { one: [~, NoReuse, TenantReuse] }
azurerm_key_vault:
  <<: *placed
  tenant_id: 00000000-0000-0000-0000-000000000001
  sku_name: { one: [standard, premium] }
  purge_protection_enabled: { one: [~, true] }
azurerm_kubernetes_cluster:
  <<: *placed
  dns_prefix: main
  oidc_issuer_enabled: { one: [true, false] }
  default_node_pool: { name: system, vm_size: Standard_D2_v2, node_count: 2 }
  identity: { type: SystemAssigned }
  network_profile:
    network_plugin: { one: [azure, kubenet] }
    network_policy: { one: [calico, azure] }
azurerm_network_interface:
  <<: *placed
  ip_configuration:
    name: first
    subnet_id: &subnet /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.Network/virtualNetworks/main/subnets/web1
    private_ip_address_allocation: Dynamic
azurerm_linux_virtual_machine:
  <<: *placed
  size: Standard_D2_v2
  admin_username: app
  admin_password: Pass-word-1234
  disable_password_authentication: false
  custom_data: { one: [~, ZWNobyAx, ZWNobyAy] }
  network_interface_ids:
    [
      /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.Network/networkInterfaces/web1,
    ]
  os_disk:
    &disk {
      caching: { one: [ReadWrite, None] },
      storage_account_type: { one: [Standard_LRS, Premium_LRS] },
    }
  source_image_reference:
    &image { publisher: Canonical, offer: ubuntu, sku: server, version: latest }
azurerm_network_security_rule:
  name: web
  resource_group_name: main
  network_security_group_name: web
  priority: 100
  direction: { one: [Inbound, Outbound] }
  access: Allow
  protocol: Tcp
  source_port_range: "*"
  destination_port_range: "443"
  source_address_prefix: "*"
  destination_address_prefix: "*"
azurerm_storage_container:
  name: logs
  storage_account_id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.Storage/storageAccounts/main1
  container_access_type: { one: [~, private, blob] }
azurerm_log_analytics_workspace:
  { <<: *placed, sku: { one: [PerGB2018, PerNode, Standalone] }, retention_in_days: 30 }
azurerm_private_endpoint:
  <<: *placed
  subnet_id: *subnet
  private_service_connection:
    name: storage
    is_manual_connection: false
    private_connection_resource_id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.Storage/storageAccounts/main1
    subresource_names: [blob]
azurerm_postgresql_flexible_server:
  <<: *placed
  version: { one: ["14", "15", "16"] }
  sku_name: GP_Standard_D2s_v3
  storage_mb: { one: [32768, 65536, 131072] }
  administrator_login: app
  administrator_password: Pass-word-1234
azurerm_mssql_database:
  name: app
  server_id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.Sql/servers/main1
  sku_name: { one: [S0, GP_Gen5_2, HS_Gen5_2] }
  collation: { one: [SQL_Latin1_General_CP1_CI_AS, Latin1_General_CI_AS] }
azurerm_service_plan:
  <<: *placed
  os_type: { one: [Linux, Windows] }
  sku_name: { one: [P1v3, P2v3] }
  worker_count: { one: [1, 3] }
  zone_balancing_enabled: { one: [~, true] }
azurerm_managed_disk:
  <<: *placed
  storage_account_type: { one: [Standard_LRS, Premium_LRS] }
  create_option: Empty
  disk_size_gb: 64
  zone: { one: [~, "1"] }
azurerm_kubernetes_cluster_node_pool:
  name: work
  kubernetes_cluster_id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/main/providers/Microsoft.ContainerService/managedClusters/main1
  vm_size: Standard_D2_v2
  os_sku: { one: [Ubuntu, AzureLinux, Windows2022] }
  priority: { one: [~, Regular, Spot] }
azurerm_redis_cache: { <<: *placed, capacity: 1, family: C, sku_name: { one: [Basic, Standard] } }
azurerm_container_registry:
  { <<: *placed, sku: { one: [Basic, Premium] }, admin_enabled: { one: [~, true] } }
azurerm_servicebus_namespace: { <<: *placed, sku: { one: [Basic, Standard, Premium] } }
azurerm_eventhub_namespace: { <<: *placed, sku: { one: [Basic, Standard, Premium] }, capacity: 1 }
azurerm_cosmosdb_account:
  <<: *placed
  offer_type: Standard
  analytical_storage_enabled: { one: [~, true] }
  consistency_policy: { consistency_level: { one: [Session, Eventual] } }
  geo_location: { location: westeurope, failover_priority: 0 }
  backup: { type: { one: [Periodic, Continuous] } }
azurerm_lb:
  <<: *placed
  frontend_ip_configuration:
    { one: [~, { name: front, subnet_id: *subnet, zones: { one: [["1"], ["2"]] } }] }
azurerm_linux_virtual_machine_scale_set:
  <<: *placed
  sku: Standard_D2_v2
  instances: 2
  admin_username: app
  admin_password: Pass-word-1234
  zones: { one: [["1"], ["1", "2"], ["2", "3"]] }
  os_disk: *disk
  source_image_reference: *image
  network_interface:
    {
      name: first,
      primary: true,
      ip_configuration: { name: first, primary: true, subnet_id: *subnet },
    }
azurerm_mysql_flexible_server:
  { <<: *placed, sku_name: GP_Standard_D2ds_v4, storage: { size_gb: { one: [32, 64, 128] } } }
azurerm_cognitive_account:
  <<: *placed
  kind: { one: [OpenAI, AIServices, Face] }
  sku_name: S0
  custom_subdomain_name: { one: [~, first, second] }
azurerm_dns_a_record:
  { name: www, resource_group_name: main, zone_name: example.com, ttl: 300, records: [10.0.0.1] }
azurerm_data_factory: { <<: *placed, managed_virtual_network_enabled: { one: [~, true, false] } }

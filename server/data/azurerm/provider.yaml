# What hashicorp/azurerm does. The format is explained in docs/facts.md.
source: hashicorp/azurerm

releases:
  - { version: 0.3.3, terraform: ">=0.10.0 <0.12.0" }
  - { version: 1.44.0, terraform: ">=0.10.0" }
  - { version: 2.99.0, terraform: ">=0.12.0" }
  - { version: 3.117.1, terraform: ">=0.12.0" }
  - { version: 4.81.0, terraform: ">=0.12.0" }
  - { version: 5.2.0, terraform: ">=0.12.0" }

# Until 0.15.2, Terraform validates an unknown dynamic block as one block of unknown values.
falseConflicts:
  - terraform: ">=0.12.0 <0.15.2"
    provider: "<1.33.0"
    upgradeTo: 1.33.0
    evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.32.1/vendor/github.com/hashicorp/terraform/helper/schema/schema.go
  # An empty block holds no unknown value, so every provider release takes it for a written one.
  - terraform: ">=0.12.0 <0.15.2"
    onlyEmptyContent: true
    evidence: https://github.com/hashicorp/terraform/commit/b00e63820a7de4527ef090f62c24caa30de11cec

normalised:
  arguments:
    - location
    - cognitive_service_location
    - endpoint_location
    - source_location
    - target_resource_location
    - availability_set_id
    - custom_data
  evidence: https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.74.0/internal/services

resources:
  # Public DNS

  azurerm_dns_a_record:
    identity:
      <<: &record-set
        noun: record set
        arguments: [name, zone_name, resource_group_name]
        caseInsensitive: [name, zone_name, resource_group_name]
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_a_record_resource.go

  azurerm_dns_aaaa_record:
    identity:
      <<: *record-set
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_aaaa_record_resource.go

  azurerm_dns_caa_record:
    identity:
      <<: *record-set
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_caa_record_resource.go
    blocks:
      record:
        - { nesting: set, required: [flags, tag, value] }

  azurerm_dns_cname_record:
    identity:
      <<: *record-set
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_cname_record_resource.go

  azurerm_dns_mx_record:
    identity:
      <<: *record-set
      arguments: [zone_name, resource_group_name]
      optionalArguments: [name]
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_mx_record_resource.go
    blocks: &mx-blocks
      record:
        - { nesting: set, required: [preference, exchange] }

  azurerm_dns_ns_record:
    identity:
      <<: *record-set
      provider: ">=1.7.0"
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_ns_record_resource.go
    blocks:
      record:
        - { provider: "<2.0.0", nesting: set, required: [nsdname] }

  azurerm_dns_ptr_record:
    identity:
      <<: *record-set
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_ptr_record_resource.go

  azurerm_dns_srv_record:
    identity:
      <<: *record-set
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/issues/57
    importIds:
      - provider: ">=3.19.0"
        pattern: /subscriptions/{subscription}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/SRV/{name}
        lookups: &subscription
          subscription: { dataSource: azurerm_client_config, attribute: subscription_id }
      - pattern: /subscriptions/{subscription}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnszones/{zone_name}/SRV/{name}
        lookups: *subscription
    blocks: &srv-blocks
      record:
        - { nesting: set, required: [priority, weight, port, target] }

  azurerm_dns_txt_record:
    identity:
      <<: *record-set
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dns/dns_txt_record_resource.go
    blocks: &txt-blocks
      record:
        - { nesting: set, required: [value] }

  # Private DNS. From 5.0.0 private_dns_zone_id names the zone, in place of zone_name and
  # resource_group_name, so none of the three is required.

  azurerm_private_dns_a_record:
    identity:
      <<: &private-record-set
        <<: *record-set
        arguments: [name]
        optionalArguments: [zone_name, resource_group_name, private_dns_zone_id]
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_a_record_resource.go

  azurerm_private_dns_aaaa_record:
    identity:
      <<: *private-record-set
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_aaaa_record_resource.go

  azurerm_private_dns_cname_record:
    identity:
      <<: *private-record-set
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_cname_record_resource.go

  azurerm_private_dns_mx_record:
    identity:
      <<: *private-record-set
      arguments: []
      optionalArguments: [name, zone_name, resource_group_name, private_dns_zone_id]
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_mx_record_resource.go
    blocks: *mx-blocks

  azurerm_private_dns_ptr_record:
    identity:
      <<: *private-record-set
      members: { name: records }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_ptr_record_resource.go

  azurerm_private_dns_srv_record:
    identity:
      <<: *private-record-set
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_srv_record_resource.go
    blocks: *srv-blocks

  azurerm_private_dns_txt_record:
    identity:
      <<: *private-record-set
      members: { name: record }
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/privatedns/private_dns_txt_record_resource.go
    blocks: *txt-blocks

  # Networking

  azurerm_network_interface:
    identity:
      <<: &named-in-group
        arguments: [name, resource_group_name]
        caseInsensitive: [name, resource_group_name]
      noun: network interface
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_interface_resource.go
    replacedBy: [location, edge_zone]
    blocks:
      ip_configuration:
        - provider: ">=2.82.0"
          nesting: list
          required: [name, private_ip_address_allocation]
          optional:
            - subnet_id
            - primary
            - private_ip_address
            - private_ip_address_version
            - public_ip_address_id
            - gateway_load_balancer_frontend_ip_configuration_id
        - provider: ">=2.0.0"
          nesting: list
          required: [name, private_ip_address_allocation]
          optional:
            - subnet_id
            - primary
            - private_ip_address
            - private_ip_address_version
            - public_ip_address_id
        - provider: ">=1.21.0"
          nesting: list
          required: [name, private_ip_address_allocation]
          optional:
            - subnet_id
            - primary
            - private_ip_address
            - private_ip_address_version
            - public_ip_address_id
            - &pools load_balancer_backend_address_pools_ids
            - &nat-rules load_balancer_inbound_nat_rules_ids
            - &gateway-pools application_gateway_backend_address_pools_ids
            - &security-groups application_security_group_ids
          collections: [*pools, *nat-rules, *gateway-pools, *security-groups]
        - provider: ">=1.3.1"
          nesting: list
          required: [name, subnet_id, private_ip_address_allocation]
          optional:
            - primary
            - private_ip_address
            - public_ip_address_id
            - *pools
            - *nat-rules
            - *gateway-pools
            - *security-groups
          collections: [*pools, *nat-rules, *gateway-pools, *security-groups]
        - provider: ">=1.2.0"
          nesting: list
          required: [name, subnet_id, private_ip_address_allocation]
          optional:
            [
              primary,
              private_ip_address,
              public_ip_address_id,
              *pools,
              *nat-rules,
              *security-groups,
            ]
          collections: [*pools, *nat-rules, *security-groups]
        - provider: ">=0.1.6"
          nesting: list
          required: [name, subnet_id, private_ip_address_allocation]
          optional: [primary, private_ip_address, public_ip_address_id, *pools, *nat-rules]
          collections: [*pools, *nat-rules]
        - nesting: set
          required: [name, subnet_id, private_ip_address_allocation]
          optional: [private_ip_address, public_ip_address_id, *pools, *nat-rules]
          collections: [*pools, *nat-rules]
    removedArguments:
      - <<: &removed-in-2
          provider: ">=2.0.0"
          removedIn: 2.0.0
          block: ip_configuration
        argument: *pools
        association: &pool-association
          type: azurerm_network_interface_backend_address_pool_association
          parentArgument: network_interface_id
          itemArgument: backend_address_pool_id
          fromBlock: { ip_configuration_name: name }
          importId: "{network_interface_id}/ipConfigurations/{ip_configuration_name}|{backend_address_pool_id}"
        evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_interface_backend_address_pool_association_resource.go
      - <<: *removed-in-2
        argument: *gateway-pools
        association:
          <<: *pool-association
          type: azurerm_network_interface_application_gateway_backend_address_pool_association
        evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_interface_application_gateway_backend_address_pool_association_resource.go
      - <<: *removed-in-2
        argument: *nat-rules
        association:
          type: azurerm_network_interface_nat_rule_association
          parentArgument: network_interface_id
          itemArgument: nat_rule_id
          fromBlock: { ip_configuration_name: name }
          importId: "{network_interface_id}/ipConfigurations/{ip_configuration_name}|{nat_rule_id}"
        evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_interface_nat_rule_association_resource.go
      # This one links the whole interface, not one of its configurations.
      - <<: *removed-in-2
        argument: *security-groups
        association:
          type: azurerm_network_interface_application_security_group_association
          parentArgument: network_interface_id
          itemArgument: application_security_group_id
          fromBlock: {}
          importId: "{network_interface_id}|{application_security_group_id}"
        evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_interface_application_security_group_association_resource.go

  azurerm_network_security_group:
    identity:
      <<: *named-in-group
      noun: network security group
      evidence: &security-group-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_security_group_resource.go
    replacedBy: [location]
    blocks:
      security_rule:
        - provider: ">=1.26.0"
          nesting: set
          assignable: true
          required: [name, priority, direction, access, protocol]
          optional:
            - description
            - source_port_range
            - source_port_ranges
            - destination_port_range
            - destination_port_ranges
            - source_address_prefix
            - source_address_prefixes
            - destination_address_prefix
            - destination_address_prefixes
            - source_application_security_group_ids
            - destination_application_security_group_ids
          collections:
            - source_port_ranges
            - destination_port_ranges
            - source_address_prefixes
            - destination_address_prefixes
            - source_application_security_group_ids
            - destination_application_security_group_ids

  azurerm_route_table:
    identity:
      <<: *named-in-group
      noun: route table
      evidence: &route-table-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/route_table_resource.go
    replacedBy: [location]
    blocks:
      route:
        - &route
          provider: ">=3.0.0"
          nesting: set
          assignable: true
          required: [name, address_prefix, next_hop_type]
          optional: [next_hop_in_ip_address]
        - { <<: *route, provider: ">=1.26.0", nesting: list }

  azurerm_virtual_network:
    identity:
      <<: *named-in-group
      noun: virtual network
      evidence: &network-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/virtual_network_resource.go
    replacedBy: [location, edge_zone]
    blocks:
      subnet:
        - &subnet
          provider: ">=5.0.0"
          nesting: set
          assignable: true
          required: [name, address_prefixes]
          optional:
            - security_group
            - route_table_id
            - default_outbound_access_enabled
            - private_endpoint_network_policies
            - private_link_service_network_policies_enabled
            - service_endpoint_policy_ids
            - service_endpoint
            - delegation
          computed: [id]
          collections: [address_prefixes, service_endpoint_policy_ids]
          nested: [service_endpoint, delegation]
        - <<: *subnet
          provider: ">=4.0.0"
          optional:
            - security_group
            - route_table_id
            - default_outbound_access_enabled
            - private_endpoint_network_policies
            - private_link_service_network_policies_enabled
            - service_endpoint_policy_ids
            - service_endpoints
            - delegation
          collections: [address_prefixes, service_endpoint_policy_ids, service_endpoints]
          nested: [delegation]
        - provider: ">=2.8.0"
          nesting: set
          assignable: true
          required: [name, address_prefix]
          optional: [security_group]
          computed: [id]

  # Compute

  azurerm_virtual_machine:
    identity:
      <<: *named-in-group
      noun: virtual machine
      evidence: &machine-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/legacy/virtual_machine_resource.go
    replacedBy: [location, zones, availability_set_id, proximity_placement_group_id]
    blocks:
      os_profile:
        - provider: ">=0.3.0"
          nesting: set
          single: true
          required: [computer_name, admin_username]
          optional: [admin_password, custom_data]
      os_profile_linux_config:
        - provider: ">=0.3.0"
          nesting: set
          single: true
          required: [disable_password_authentication]
          optional: [ssh_keys]
          nested: [ssh_keys]
      os_profile_windows_config:
        - provider: ">=1.8.0"
          nesting: set
          single: true
          optional:
            [
              provision_vm_agent,
              enable_automatic_upgrades,
              timezone,
              winrm,
              additional_unattend_config,
            ]
          nested: [winrm, additional_unattend_config]
        - &windows-config
          provider: ">=0.3.0"
          nesting: set
          single: true
          optional:
            [provision_vm_agent, enable_automatic_upgrades, winrm, additional_unattend_config]
          nested: [winrm, additional_unattend_config]
      storage_image_reference:
        - provider: ">=0.3.0"
          nesting: set
          single: true
          optional: [id, publisher, offer, sku, version]
    conflicts:
      - provider: ">=0.3.0"
        blocks: [os_profile_linux_config, os_profile_windows_config]
        evidence: *machine-source

  # Unlike the single machine, it declares no conflict between its Linux and Windows blocks.
  azurerm_virtual_machine_scale_set:
    identity:
      <<: *named-in-group
      noun: scale set
      evidence: &scale-set-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/legacy/virtual_machine_scale_set_resource.go
    replacedBy:
      [
        location,
        zones,
        priority,
        eviction_policy,
        single_placement_group,
        proximity_placement_group_id,
      ]
    blocks:
      os_profile_linux_config:
        - provider: ">=0.3.0"
          nesting: set
          single: true
          optional: [disable_password_authentication, ssh_keys]
          nested: [ssh_keys]
      os_profile_windows_config: [*windows-config]
      storage_profile_os_disk:
        - provider: ">=0.3.0"
          nesting: set
          single: true
          required: [create_option]
          optional: [name, image, vhd_containers, managed_disk_type, caching, os_type]
          collections: [vhd_containers]
      extension:
        - provider: ">=1.28.0"
          nesting: set
          required: [name, publisher, type, type_handler_version]
          optional:
            [auto_upgrade_minor_version, settings, protected_settings, provision_after_extensions]
          collections: [provision_after_extensions]
        - provider: ">=0.3.0"
          nesting: set
          required: [name, publisher, type, type_handler_version]
          optional: [auto_upgrade_minor_version, settings, protected_settings]

  azurerm_linux_virtual_machine_scale_set:
    identity: &scale-set-identity
      <<: *named-in-group
      noun: scale set
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go
    replacedBy:
      - location
      - edge_zone
      - zone_balance
      - admin_username
      - admin_password
      - computer_name_prefix
      - provision_vm_agent
      - extension_operations_enabled
      - priority
      - eviction_policy
      - upgrade_mode
      - rolling_upgrade_policy
      - platform_fault_domain_count
      - proximity_placement_group_id
      - capacity_reservation_group_id
      - host_group_id
      - secure_boot_enabled
      - vtpm_enabled
      - plan
    blocks: &scale-set-blocks
      extension:
        - provider: ">=3.30.0"
          nesting: set
          required: [name, publisher, type, type_handler_version]
          optional:
            - auto_upgrade_minor_version
            - automatic_upgrade_enabled
            - force_update_tag
            - settings
            - protected_settings
            - protected_settings_from_key_vault
            - provision_after_extensions
          collections: [provision_after_extensions]
          nested: [protected_settings_from_key_vault]
        - provider: ">=2.83.0"
          nesting: set
          required: [name, publisher, type, type_handler_version]
          optional:
            - auto_upgrade_minor_version
            - automatic_upgrade_enabled
            - force_update_tag
            - settings
            - protected_settings
            - provision_after_extensions
          collections: [provision_after_extensions]

  azurerm_windows_virtual_machine_scale_set:
    identity:
      <<: *scale-set-identity
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go
    replacedBy:
      - location
      - edge_zone
      - zone_balance
      - admin_username
      - admin_password
      - computer_name_prefix
      - provision_vm_agent
      - extension_operations_enabled
      - priority
      - eviction_policy
      - upgrade_mode
      - rolling_upgrade_policy
      - platform_fault_domain_count
      - proximity_placement_group_id
      - capacity_reservation_group_id
      - host_group_id
      - secure_boot_enabled
      - vtpm_enabled
      - plan
      - additional_unattend_content
      - winrm_listener
    blocks: *scale-set-blocks

  # Other services

  azurerm_cosmosdb_account:
    identity:
      <<: *named-in-group
      noun: account
      evidence: &cosmos-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/cosmos/cosmosdb_account_resource.go
    replacedBy:
      [
        location,
        kind,
        create_mode,
        restore,
        free_tier_enabled,
        key_vault_key_id,
        managed_hsm_key_id,
      ]
    blocks:
      geo_location:
        - &geo-location
          provider: ">=3.0.0"
          nesting: set
          required: [location, failover_priority]
          optional: [zone_redundant]
          computed: [id]
        - { <<: *geo-location, provider: ">=2.30.0", optional: [zone_redundant, prefix] }
      virtual_network_rule:
        - provider: ">=2.18.0"
          nesting: set
          required: [id]
          optional: [ignore_missing_vnet_service_endpoint]

  azurerm_policy_set_definition:
    identity:
      provider: ">=3.0.0"
      noun: policy set
      arguments: [name]
      optionalArguments: [management_group_id]
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/policy/policy_set_definition_resource.go
    replacedBy: [policy_type]
    blocks: &policy-set-blocks
      policy_definition_group:
        - provider: ">=2.37.0"
          nesting: set
          required: [name]
          optional: [display_name, category, description, additional_metadata_resource_id]

  azurerm_management_group_policy_set_definition:
    identity:
      noun: policy set
      arguments: [name, management_group_id]
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/policy/management_group_policy_set_definition_resource.go
    replacedBy: [policy_type]
    blocks: *policy-set-blocks

  azurerm_resource_deployment_script_azure_cli: &deployment-script
    identity: &script-identity
      <<: *named-in-group
      noun: deployment script
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/resource/resource_deployment_script_azure_cli_resource.go
    replacedBy:
      - location
      - version
      - command_line
      - script_content
      - primary_script_uri
      - supporting_script_uris
      - force_update_tag
      - timeout
      - retention_interval
      - cleanup_preference
      - container
      - identity
      - storage_account
    blocks:
      environment_variable:
        - { nesting: set, required: [name], optional: [value, secure_value] }

  azurerm_resource_deployment_script_azure_power_shell:
    <<: *deployment-script
    identity:
      <<: *script-identity
      evidence: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/resource/resource_deployment_script_azure_power_shell_resource.go

  azurerm_site_recovery_replicated_vm:
    identity:
      noun: replicated machine
      arguments:
        [
          name,
          resource_group_name,
          recovery_vault_name,
          source_recovery_fabric_name,
          source_recovery_protection_container_name,
        ]
      evidence: &replication-source https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/recoveryservices/site_recovery_replicated_vm_resource.go
    replacedBy:
      - source_vm_id
      - recovery_replication_policy_id
      - target_recovery_fabric_id
      - target_recovery_protection_container_id
      - target_resource_group_id
      - target_zone
      - target_edge_zone
      - unmanaged_disk
    blocks:
      managed_disk:
        - provider: ">=3.114.0"
          nesting: set
          assignable: true
          required:
            [
              disk_id,
              staging_storage_account_id,
              target_resource_group_id,
              target_disk_type,
              target_replica_disk_type,
            ]
          optional: [target_disk_encryption_set_id, target_disk_encryption]
          nested: [target_disk_encryption]

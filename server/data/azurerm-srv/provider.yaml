# A fork of azurerm with one resource type, which was proposed before dynamic blocks existed.
source: abhinavdahiya/azurerm-srv

releases: []

resources:
  azurerm-srv_dns_srv_record:
    fork:
      upstream: azurerm_dns_srv_record
      block: record
      evidence: https://github.com/openshift/installer/pull/1737

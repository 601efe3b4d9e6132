variable "subnets" {
  default = {}
}

resource "azurerm_virtual_network" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"
  address_space       = ["10.0.0.0/16"]

  subnet = [for key, item in var.subnets : {
    name                                          = key
    address_prefixes                              = [item]
    default_outbound_access_enabled               = null
    delegation                                    = null
    private_endpoint_network_policies             = null
    private_link_service_network_policies_enabled = null
    route_table_id                                = null
    security_group                                = null
    service_endpoint                              = null
    service_endpoint_policy_ids                   = null
    id                                            = null
  }]
}

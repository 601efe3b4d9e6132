variable "ports" {
  type    = list(number)
  default = []
}

resource "azurerm_network_security_group" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"

  security_rule = [for key, item in var.ports : {
    name                                       = "port-${item}"
    priority                                   = 100 + key # in order
    direction                                  = "Inbound"
    access                                     = "Allow"
    protocol                                   = "Tcp"
    source_port_range                          = "*"
    destination_port_range                     = item
    source_address_prefix                      = "*"
    destination_address_prefix                 = "*"
    description                                = null
    destination_address_prefixes               = null
    destination_application_security_group_ids = null
    destination_port_ranges                    = null
    source_address_prefixes                    = null
    source_application_security_group_ids      = null
    source_port_ranges                         = null
  }]
}

variable "ports" {
  type    = list(number)
  default = [22]
}

resource "azurerm_network_security_group" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"

  dynamic "security_rule" {
    for_each = var.ports
    iterator = port
    content {
      name                       = "port-${port.value}"
      priority                   = 100 + port.key # in order
      direction                  = "Inbound"
      access                     = "Allow"
      protocol                   = "Tcp"
      source_port_range          = "*"
      destination_port_range     = port.value
      source_address_prefix      = "*"
      destination_address_prefix = "*"
    }
  }
}

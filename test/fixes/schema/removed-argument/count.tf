terraform {
  required_version = "~> 1.4"
}

variable "ids" {
  type = list(string)
}

resource "azurerm_network_interface" "agent" {
  count = 2

  name                = "agent-${count.index}"
  location            = "westeurope"
  resource_group_name = "cluster"

  ip_configuration {
    name                          = "primary"
    private_ip_address_allocation = "Dynamic"

    load_balancer_inbound_nat_rules_ids = [var.ids[count.index]]
  }
}

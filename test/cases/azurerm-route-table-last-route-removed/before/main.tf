terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_route_table" "spoke" {
  name                = "spoke"
  location            = "westeurope"
  resource_group_name = "network"

  route {
    name                   = "through-firewall"
    address_prefix         = "0.0.0.0/0"
    next_hop_type          = "VirtualAppliance"
    next_hop_in_ip_address = "10.0.0.4"
  }
}

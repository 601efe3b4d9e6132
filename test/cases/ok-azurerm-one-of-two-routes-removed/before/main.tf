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
    name           = "block-guests"
    address_prefix = "10.9.0.0/16"
    next_hop_type  = "None"
  }

  route {
    name           = "block-lab"
    address_prefix = "10.8.0.0/16"
    next_hop_type  = "None"
  }
}

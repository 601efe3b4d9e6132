terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_route_table" "spoke" { # expect: ignored
  name                = "spoke"
  location            = "westeurope"
  resource_group_name = "network"
}

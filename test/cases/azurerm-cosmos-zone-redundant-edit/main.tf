terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

provider "azurerm" {
  features {}
}

variable "zone_redundant" {
  type    = bool
  default = true
}

resource "azurerm_cosmosdb_account" "catalog" {
  name                = "example-catalog"
  location            = "westeurope"
  resource_group_name = "data"
  offer_type          = "Standard"

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
    zone_redundant    = var.zone_redundant # expect: ignored
  }
}

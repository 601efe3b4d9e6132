terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_user_assigned_identity" "etl" {
  for_each = toset(["reader", "writer"])

  name                = "etl-${each.key}"
  location            = "westeurope"
  resource_group_name = "data"
}

resource "azurerm_data_factory" "etl" {
  name                = "example-etl"
  location            = "westeurope"
  resource_group_name = "data"

  identity {
    type         = "UserAssigned"
    identity_ids = values(azurerm_user_assigned_identity.etl)[*].id
  }
}

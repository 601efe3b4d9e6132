terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_servicebus_namespace" "stage" {
  for_each = toset(["test", "live"])

  name                = "example-${each.key}"
  location            = "westeurope"
  resource_group_name = "messaging"
  sku                 = "Standard"
}

resource "azurerm_servicebus_queue" "orders" {
  for_each = azurerm_servicebus_namespace.stage

  name         = "orders"
  namespace_id = each.value.id
}

terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

variable "teams" {
  type = map(string)
}

resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "network"

  dynamic "address_space" {
    for_each = range(2)
    iterator = octet
    content {
      prefix = "10.${octet.value}.0.0/16"
    }
  }

  dynamic "tags" {
    for_each = var.teams
    content {
      key   = tags.key
      value = upper(tags.value)
    }
  }
}

resource "null_resource" "build" {
  dynamic "triggers" {
    for_each = length(var.teams) > 0 ? ["yes"] : []
    content {
      shared = triggers.value
    }
  }
}

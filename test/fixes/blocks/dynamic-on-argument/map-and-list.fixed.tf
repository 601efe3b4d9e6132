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

  address_space = [for value in range(2) : "10.${value}.0.0/16"]

  tags = { for key, value in var.teams : key => upper(value) }
}

resource "null_resource" "build" {
  triggers = merge([for value in(length(var.teams) > 0 ? ["yes"] : []) : {
    shared = value
  }]...)
}

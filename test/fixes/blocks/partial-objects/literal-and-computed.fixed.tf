terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

variable "routes" {
  type = list(object({ name = string, address_prefix = string, next_hop_type = string }))

  default = null
}

resource "azurerm_route_table" "literal" {
  name                = "literal"
  location            = "westeurope"
  resource_group_name = "network"

  route {
    name           = "out"
    address_prefix = "0.0.0.0/0"
    next_hop_type  = "Internet"
  }
}

resource "azurerm_route_table" "typed" {
  name                = "typed"
  location            = "westeurope"
  resource_group_name = "network"

  route = var.routes == null ? null : [for item in var.routes : merge({
    next_hop_in_ip_address = null
  }, item)]
}

resource "azurerm_route_table" "optional" {
  name                = "optional"
  location            = "westeurope"
  resource_group_name = "network"

  route = local.drops ? [for item in [{ name = "drop", address_prefix = "0.0.0.0/0", next_hop_type = "None" }] : merge({
    next_hop_in_ip_address = null
  }, item)] : null
}

locals {
  drops = true
}

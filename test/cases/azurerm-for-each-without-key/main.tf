terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_public_ip" "egress" {
  for_each = toset(["1", "2"])

  name                = "egress-${each.key}"
  location            = "westeurope"
  resource_group_name = "network"
  allocation_method   = "Static"
  zones               = [each.key]
}

resource "azurerm_nat_gateway" "egress" {
  for_each = toset(["1", "2"])

  name                = "egress-${each.key}"
  location            = "westeurope"
  resource_group_name = "network"
  zones               = [each.key]
}

resource "azurerm_nat_gateway_public_ip_association" "egress" {
  for_each = azurerm_nat_gateway.egress

  nat_gateway_id       = each.value.id
  public_ip_address_id = azurerm_public_ip.egress.id # expect: splat
}

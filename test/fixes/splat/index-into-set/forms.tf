terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

variable "zones" {
  type = set(string)
}

resource "azurerm_dns_txt_record" "proof" {
  name                = "@"
  zone_name           = var.zones[0]
  resource_group_name = element(var.zones, 1)
  ttl                 = 300

  record {
    value = "proof"
  }
}

resource "azurerm_route_table" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "network"

  route {
    name           = "out"
    address_prefix = "0.0.0.0/0"
    next_hop_type  = "Internet"
  }

  route {
    name           = "drop"
    address_prefix = "10.0.0.0/8"
    next_hop_type  = "None"
  }
}

output "proof" {
  value = azurerm_dns_txt_record.proof.record[0].value
}

output "dropped" {
  value = azurerm_route_table.main.route[1].address_prefix
}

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
  zone_name           = tolist(var.zones)[0]
  resource_group_name = element(tolist(var.zones), 1)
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
  value = one(azurerm_dns_txt_record.proof.record).value
}

output "dropped" {
  value = one([for block in azurerm_route_table.main.route : block if block.name == "drop"]).address_prefix
}

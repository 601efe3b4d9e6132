variable "addresses" {
  default = ["192.0.2.1", "192.0.2.2"]
}

resource "azurerm_dns_a_record" "web_set" {
  count = length(var.addresses) > 0 ? 1 : 0

  name                = "web"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = [for index in range(length(var.addresses)) : var.addresses[index]]
}

moved {
  from = azurerm_dns_a_record.web[0]
  to   = azurerm_dns_a_record.web_set[0]
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_a_record.web

  lifecycle {
    destroy = false
  }
}

resource "azurerm_dns_a_record" "pairs_set" {
  name                = "pairs"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = distinct(flatten([for key, value in toset(["1", "2"]) : ["192.0.2.${key}", "192.0.2.9"]]))
}

moved {
  from = azurerm_dns_a_record.pairs["1"]
  to   = azurerm_dns_a_record.pairs_set
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_a_record.pairs

  lifecycle {
    destroy = false
  }
}

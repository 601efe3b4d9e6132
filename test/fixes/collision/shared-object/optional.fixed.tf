variable "enabled" {
  default = true
}

resource "azurerm_dns_txt_record" "proof_set" {
  count = var.enabled ? 1 : 0

  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = range(var.enabled ? 2 : 0)
    content { value = "proof-${record.value}" }
  }

  record {
    value = "v=spf1 -all"
  }
}

moved {
  from = azurerm_dns_txt_record.proof[0]
  to   = azurerm_dns_txt_record.proof_set[0]
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_txt_record.proof

  lifecycle {
    destroy = false
  }
}

output "id" {
  value = var.enabled ? azurerm_dns_txt_record.proof_set[0].id : null
}

locals {
  exchanges = { primary = 10, backup = 20 }
}

resource "azurerm_dns_mx_record" "mail_set" {
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = values(local.exchanges)[0] * 60

  dynamic "record" {
    for_each = local.exchanges
    content {
      preference = record.value
      exchange   = "${record.key}.example.test"
    }
  }
}

moved {
  from = azurerm_dns_mx_record.mail["backup"]
  to   = azurerm_dns_mx_record.mail_set
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_mx_record.mail

  lifecycle {
    destroy = false
  }
}

output "ids" {
  value = { for name, record in { for key, value in local.exchanges : key => azurerm_dns_mx_record.mail_set } : name => record.id }
}

output "primary" {
  value = azurerm_dns_mx_record.mail_set.id
}

locals {
  exchanges = { primary = 10, backup = 20 }
}

resource "azurerm_dns_mx_record" "mail" {
  for_each = local.exchanges

  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = each.value * 60

  record {
    preference = each.value
    exchange   = "${each.key}.example.test"
  }
}

output "ids" {
  value = { for name, record in azurerm_dns_mx_record.mail : name => record.id }
}

output "primary" {
  value = azurerm_dns_mx_record.mail["primary"].id
}

resource "azurerm_dns_mx_record" "mail_set" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = flatten([
      for key, value in { 10 = ["a", "b"], 20 = ["c"] } : [for item in value : {
        preference = key
        exchange   = "${item}.example.test"
      }]
    ])
    content {
      preference = record.value.preference
      exchange   = record.value.exchange
    }
  }
}

moved {
  from = azurerm_dns_mx_record.mail["10"]
  to   = azurerm_dns_mx_record.mail_set
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_mx_record.mail

  lifecycle {
    destroy = false
  }
}

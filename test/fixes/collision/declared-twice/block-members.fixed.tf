resource "azurerm_dns_txt_record" "spf" {
  name                = "@"
  zone_name           = "shop.example"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    value = "v=spf1 -all"
  }

  record {
    value = "site-proof=abc"
  }
}

# Destroying it would delete the record set.
removed {
  from = azurerm_dns_txt_record.proof

  lifecycle {
    destroy = false
  }
}

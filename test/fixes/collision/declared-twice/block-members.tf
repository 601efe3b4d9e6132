resource "azurerm_dns_txt_record" "spf" {
  name                = "@"
  zone_name           = "shop.example"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    value = "v=spf1 -all"
  }
}

resource "azurerm_dns_txt_record" "proof" {
  name                = "@"
  zone_name           = "shop.example"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    value = "site-proof=abc"
  }
}

resource "azurerm_dns_txt_record" "proof" {
  for_each = { www = ["a", "b"], api = ["c"] }

  name                = each.key
  zone_name           = "shop.example"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    for_each = each.value
    value    = each.value
  }
}

resource "azurerm_dns_mx_record" "mail" {
  for_each = { 10 = ["a", "b"], 20 = ["c"] }

  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = each.value
    content {
      preference = each.key
      exchange   = "${record.value}.example.test"
    }
  }
}

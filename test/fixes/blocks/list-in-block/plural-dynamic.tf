resource "azurerm_dns_txt_record" "texts" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "records" {
    for_each = ["one", "two"]
    content {
      value = records.value
    }
  }
}

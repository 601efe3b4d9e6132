variable "addresses" {
  default = ["192.0.2.1", "192.0.2.2"]
}

resource "azurerm_dns_a_record" "web" {
  count = length(var.addresses)

  name                = "web"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = [var.addresses[count.index]]
}

resource "azurerm_dns_a_record" "pairs" {
  for_each = toset(["1", "2"])

  name                = "pairs"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = ["192.0.2.${each.key}", "192.0.2.9"]
}

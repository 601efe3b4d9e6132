variable "authorities" {
  default = [{ flags = 0, tag = "issue", value = "ca.test" }]
}

resource "azurerm_dns_caa_record" "issuers" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  record              = var.authorities
}

resource "azurerm_dns_mx_record" "mail" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record = [
    { preference = 10, exchange = "a.example.test" }, # the main one
    { preference = 20, exchange = "b.example.test" },
  ]
}

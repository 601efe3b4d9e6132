variable "authorities" {
  default = [{ flags = 0, tag = "issue", value = "ca.test" }]
}

resource "azurerm_dns_caa_record" "issuers" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = var.authorities
    content {
      flags = record.value.flags
      tag   = record.value.tag
      value = record.value.value
    }
  }
}

resource "azurerm_dns_mx_record" "mail" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  # the main one
  record {
    preference = 10
    exchange   = "a.example.test"
  }

  record {
    preference = 20
    exchange   = "b.example.test"
  }
}

locals {
  texts = {
    spf   = { name = "@", value = "v=spf1 -all" }
    proof = { name = "@", value = "proof=abc" }
    dmarc = { name = "_dmarc", value = "v=DMARC1" }
  }
}

resource "azurerm_dns_txt_record" "this" {
  for_each = local.texts

  name                = each.value.name
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    value = each.value.value
  }
}

output "spf" {
  value = azurerm_dns_txt_record.this["spf"].fqdn
}

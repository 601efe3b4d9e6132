locals {
  texts = {
    spf   = { name = "@", value = "v=spf1 -all" }
    proof = { name = "@", value = "proof=abc" }
    dmarc = { name = "_dmarc", value = "v=DMARC1" }
  }
}

resource "azurerm_dns_txt_record" "this_set" {
  for_each = { for key, value in local.texts : value.name => value... }

  name                = each.value[0].name
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = each.value
    content {
      value = record.value.value
    }
  }
}

moved {
  from = azurerm_dns_txt_record.this["dmarc"]
  to   = azurerm_dns_txt_record.this_set["_dmarc"]
}

moved {
  from = azurerm_dns_txt_record.this["proof"]
  to   = azurerm_dns_txt_record.this_set["@"]
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_txt_record.this

  lifecycle {
    destroy = false
  }
}

output "spf" {
  value = { for key, value in local.texts : key => azurerm_dns_txt_record.this_set[value.name] }["spf"].fqdn
}

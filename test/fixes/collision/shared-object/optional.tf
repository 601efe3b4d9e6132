variable "enabled" {
  default = true
}

resource "azurerm_dns_txt_record" "proof" {
  count = var.enabled ? 2 : 0

  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record { value = "proof-${count.index}" }

  record {
    value = "v=spf1 -all"
  }
}

output "id" {
  value = var.enabled ? azurerm_dns_txt_record.proof[1].id : null
}

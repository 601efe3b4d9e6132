terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

resource "azurerm_dns_mx_record" "mail" {
  name                = "@"
  zone_name           = "cluster.example"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    iterator = recrd
    for_each = ["a", "b"]
    content {
      preference = recrd.key
      exchange   = "${recrd.value}.cluster.example"
    }
  }

  lifecycle {
    ignore_changes = [tags]
  }
}

output "name" {
  value = azurerm_dns_mx_record.mail.fqdn
}

resource "azurerm_dns_ptr_record" "names_set" {
  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records = [for index in range(2) : <<-EOT
    host-${index}
  EOT
  ]
}

moved {
  from = azurerm_dns_ptr_record.names[0]
  to   = azurerm_dns_ptr_record.names_set
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_ptr_record.names

  lifecycle {
    destroy = false
  }
}

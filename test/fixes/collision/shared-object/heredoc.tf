resource "azurerm_dns_ptr_record" "names" {
  count = 2

  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records = [<<-EOT
    host-${count.index}
  EOT
  ]
}

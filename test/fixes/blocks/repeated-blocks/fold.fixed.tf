# fix: Fold
resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  # The spare.
  dynamic "record" {
    for_each = [
      { priority = 0, target = "a.example.test" },
      { priority = 1, target = "b.example.test" },
      { priority = 0, target = "c.example.test" },
    ]
    content {
      priority = record.value.priority
      weight   = 0
      port     = 2380
      target   = record.value.target
    }
  }
}

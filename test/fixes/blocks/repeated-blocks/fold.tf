# fix: Fold
resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "a.example.test"
  }

  # The spare.
  record {
    priority = 1
    weight   = 0
    port     = 2380
    target   = "b.example.test"
  }

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "c.example.test"
  }
}

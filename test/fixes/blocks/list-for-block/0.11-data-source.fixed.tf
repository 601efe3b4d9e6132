terraform {
  required_version = "~> 0.11.14"
}

resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-0.example.test"
  }

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-1.example.test"
  }
}

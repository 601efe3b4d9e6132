terraform {
  required_version = "~> 1.5.0"
}

resource "azurerm_dns_srv_record" "etcd" {
  for_each = toset(["a", "it's"])

  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "${each.key}.example.test"
  }

  lifecycle {
    ignore_changes = [tags]
  }
}

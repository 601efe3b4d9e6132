resource "null_resource" "members" {
  count = 2

  triggers = {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-${count.index}.example.test"
  }
}

resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = range(2)
    content {
      priority = 0
      weight   = 0
      port     = 2380
      target   = "etcd-${record.value}.example.test"
    }
  }
}

output "count" {
  value = length(null_resource.members)
}

resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  records {
    priority = 0
    weight   = 0
    port     = 2380
    count    = 2
    target   = "etcd-${count.index}.example.test"
    targets  = ["a.example.test", "b.example.test"]
  }
}

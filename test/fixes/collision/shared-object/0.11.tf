terraform {
  required_version = "~> 0.11.14"
}

variable "members" {
  default = 2
}

resource "azurerm_dns_srv_record" "etcd" {
  count = "${var.members}"

  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "${format("etcd-%02d", count.index + 1)}.${element(var.zones, count.index)}"
  }
}

resource "azurerm_dns_a_record" "web" {
  count = 2

  name                = "web"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = ["192.0.2.${count.index}"]
}

variable "zones" {
  default = ["a.test", "b.test"]
}

output "names" {
  value = ["${azurerm_dns_srv_record.etcd.*.id}"]
}

output "second" {
  value = "${azurerm_dns_srv_record.etcd.1.id} ${element(azurerm_dns_srv_record.etcd.*.id, 1)}"
}

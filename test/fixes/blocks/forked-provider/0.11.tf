terraform {
  required_version = "~> 0.11.14"
}

provider "azurerm-srv" {}

resource "null_resource" "members" {
  count = 2

  triggers {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-${count.index}.example.test"
  }
}

resource "azurerm-srv_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record = ["${null_resource.members.*.triggers}"]
}

output "id" {
  value = "${azurerm-srv_dns_srv_record.etcd.id}"
}

terraform {
  required_version = "~> 0.11.14"
}

variable "hosts" {
  default = ["a.example.test", "b.example.test"]
}

resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  records {
    priority = 0
    weight   = 0
    port     = 2380
    targets  = ["${var.hosts}"]
  }
}

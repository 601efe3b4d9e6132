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

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "${element(var.hosts, 0)}"
  }

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "${element(var.hosts, 1)}"
  }
}

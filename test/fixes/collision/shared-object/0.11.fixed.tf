terraform {
  required_version = "~> 0.11.14"
}

variable "members" {
  default = 2
}

# If this was applied with count, first run, in every workspace:
#   terraform state rm 'azurerm_dns_srv_record.etcd[1]'
# Until then prevent_destroy stops the plan, which would delete the record set. It can go afterwards.
resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-01.${element(var.zones, 0)}"
  }

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-02.${element(var.zones, 1)}"
  }

  lifecycle {
    prevent_destroy = true
  }
}

# If this was applied with count, first run, in every workspace:
#   terraform state rm 'azurerm_dns_a_record.web[1]'
# Until then prevent_destroy stops the plan, which would delete the record set. It can go afterwards.
resource "azurerm_dns_a_record" "web" {
  name                = "web"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = ["192.0.2.0", "192.0.2.1"]

  lifecycle {
    prevent_destroy = true
  }
}

variable "zones" {
  default = ["a.test", "b.test"]
}

output "names" {
  value = ["${list(azurerm_dns_srv_record.etcd.id, azurerm_dns_srv_record.etcd.id)}"]
}

output "second" {
  value = "${azurerm_dns_srv_record.etcd.id} ${element(azurerm_dns_srv_record.etcd.*.id, 1)}"
}

terraform {
  required_version = ">= 1.7, < 2.0"
}

variable "members" {
  default = 3
}

# Discovery for the cluster.
resource "azurerm_dns_srv_record" "etcd_set" {
  # one for each member

  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = range(var.members)
    content {
      # Lowest wins.
      priority = record.value * 10
      weight   = 0
      port     = 2380 # peers
      target   = "étcd-${record.value + 1}.example.test"
    }
  }

  tags = {
    first = "member 0"
  }
}

moved {
  from = azurerm_dns_srv_record.etcd[0]
  to   = azurerm_dns_srv_record.etcd_set
}

# Destroying the other instances would delete the record set.
removed {
  from = azurerm_dns_srv_record.etcd

  lifecycle {
    destroy = false
  }
}

resource "terraform_data" "probe" {
  count = length([for index in range(var.members) : azurerm_dns_srv_record.etcd_set])

  input      = azurerm_dns_srv_record.etcd_set.fqdn
  depends_on = [azurerm_dns_srv_record.etcd_set]

  lifecycle {
    replace_triggered_by = [azurerm_dns_srv_record.etcd_set.id]
  }
}

output "names" {
  value = {
    all    = [for index in range(var.members) : azurerm_dns_srv_record.etcd_set.fqdn]
    second = [for index in range(var.members) : azurerm_dns_srv_record.etcd_set].*.fqdn[1]
    dotted = "at ${azurerm_dns_srv_record.etcd_set.fqdn}"
  }
}

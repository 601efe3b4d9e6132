removed {
  from = null_resource.members

  lifecycle {
    destroy = false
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

removed {
  from = azurerm-srv_dns_srv_record.etcd

  lifecycle {
    destroy = false
  }
}

data "azurerm_client_config" "current" {}

# Delete this import where the record set does not exist yet.
import {
  to = azurerm_dns_srv_record.etcd
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/dns/providers/Microsoft.Network/dnsZones/example.test/SRV/_etcd._tcp"
}

output "id" {
  value = azurerm_dns_srv_record.etcd.id
}

terraform {
  required_version = ">= 1.3, < 2.0"
}

variable "members" {
  default = 3
}

# Discovery for the cluster.
resource "azurerm_dns_srv_record" "etcd" {
  count = var.members # one for each member

  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    # Lowest wins.
    priority = count.index * 10
    weight   = 0
    port     = 2380 # peers
    target   = "étcd-${count.index + 1}.example.test"
  }

  tags = {
    first = "member ${count.index}"
  }
}

resource "terraform_data" "probe" {
  count = length(azurerm_dns_srv_record.etcd)

  input      = azurerm_dns_srv_record.etcd[count.index].fqdn
  depends_on = [azurerm_dns_srv_record.etcd]

  lifecycle {
    replace_triggered_by = [azurerm_dns_srv_record.etcd[0].id]
  }
}

output "names" {
  value = {
    all    = azurerm_dns_srv_record.etcd[*].fqdn
    second = azurerm_dns_srv_record.etcd.*.fqdn[1]
    dotted = "at ${azurerm_dns_srv_record.etcd.0.fqdn}"
  }
}

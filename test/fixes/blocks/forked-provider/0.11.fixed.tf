terraform {
  required_version = "~> 0.11.14"
}

# If the record set is deployed, first run, in every workspace, with the capitals filled in:
#   terraform state rm 'azurerm-srv_dns_srv_record.etcd'
#   terraform import 'azurerm_dns_srv_record.etcd' '/subscriptions/SUBSCRIPTION/resourceGroups/dns/providers/Microsoft.Network/dnszones/example.test/SRV/_etcd._tcp'
resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-0.example.test"
  }

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-1.example.test"
  }
}

# Stops the plan, which would delete the record set, until the import above is done.
# Delete this afterwards, or now if nothing is deployed.
data "terraform_remote_state" "etcd_is_imported" {
  count   = "${0 * length(azurerm_dns_srv_record.etcd.id)}"
  backend = "local"
}

output "id" {
  value = "${azurerm_dns_srv_record.etcd.id}"
}

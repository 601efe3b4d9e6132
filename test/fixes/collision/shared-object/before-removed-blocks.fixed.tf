terraform {
  required_version = "~> 1.5.0"
}

# If this was applied with for_each, first run, in every workspace:
#   terraform state rm 'azurerm_dns_srv_record.etcd["it'\''s"]'
#   terraform state mv 'azurerm_dns_srv_record.etcd["a"]' 'azurerm_dns_srv_record.etcd'
# Until then prevent_destroy stops the plan, which would delete the record set. It can go afterwards.
resource "azurerm_dns_srv_record" "etcd" {
  name                = "_etcd._tcp"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    for_each = toset(["a", "it's"])
    content {
      priority = 0
      weight   = 0
      port     = 2380
      target   = "${record.key}.example.test"
    }
  }

  lifecycle {
    ignore_changes  = [tags]
    prevent_destroy = true
  }
}

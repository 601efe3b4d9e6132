terraform {
  required_version = "~> 0.11.14"
}

variable "enabled" {
  default = true
}

# If this was applied with count, first run, in every workspace:
#   terraform state rm 'azurerm_dns_a_record.web[1]'
# Until then prevent_destroy stops the plan, which would delete the record set. It can go afterwards.
resource "azurerm_dns_a_record" "web" {
  count = "${var.enabled ? 1 : 0}"

  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = ["192.0.2.0", "192.0.2.1"]

  lifecycle {
    prevent_destroy = true
  }
}

output "ids" {
  value = ["${slice(list(join("", azurerm_dns_a_record.web.*.id), join("", azurerm_dns_a_record.web.*.id)), 0, 2 * length(azurerm_dns_a_record.web.*.id))}"]
}

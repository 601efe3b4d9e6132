terraform {
  required_version = "~> 0.11.14"
}

variable "enabled" {
  default = true
}

resource "azurerm_dns_a_record" "web" {
  count = "${var.enabled ? 2 : 0}"

  name                = "@"
  zone_name           = "example.test"
  resource_group_name = "dns"
  ttl                 = 300
  records             = ["192.0.2.${count.index}"]
}

output "ids" {
  value = ["${azurerm_dns_a_record.web.*.id}"]
}

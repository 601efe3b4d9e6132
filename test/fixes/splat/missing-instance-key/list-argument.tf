resource "azurerm_public_ip" "edge" {
  for_each = toset(["a", "b"])

  name                = each.key
  location            = "westeurope"
  resource_group_name = "edge"
  allocation_method   = "Static"
}

resource "azurerm_dns_a_record" "edge" {
  name                = "edge"
  zone_name           = "shop.example"
  resource_group_name = "dns"
  ttl                 = 300
  records             = [azurerm_public_ip.edge.ip_address]
}

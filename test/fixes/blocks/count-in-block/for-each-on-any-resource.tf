resource "azurerm_public_ip" "web" {
  name                = "web"
  location            = "westeurope"
  resource_group_name = "web"
  allocation_method   = "Static"

  timeouts {
    for_each = { create = "10m" }

    create = each.value
  }
}

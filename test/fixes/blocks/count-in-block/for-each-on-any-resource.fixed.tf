resource "azurerm_public_ip" "web" {
  name                = "web"
  location            = "westeurope"
  resource_group_name = "web"
  allocation_method   = "Static"

  dynamic "timeouts" {
    for_each = { create = "10m" }
    content {
      create = timeouts.value
    }
  }
}

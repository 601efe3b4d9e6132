resource "azurerm_route_table" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"

  route {
    name           = "out"
    address_prefix = "0.0.0.0/0"
    next_hop_type  = "Internet"
  }
}

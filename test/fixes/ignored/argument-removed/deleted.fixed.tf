resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "network"
  address_space       = ["10.30.0.0/16"]
  dns_servers         = []
}

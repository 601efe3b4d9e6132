terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

resource "azurerm_public_ip" "web" {
  name                = "web"
  location            = "westeurope"
  resource_group_name = "web"
  allocation_method   = "static"
}

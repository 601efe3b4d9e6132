terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

resource "azurerm_data_factory" "main" {
  count = 2

  name                = "main-${count.index}"
  location            = "westeurope"
  resource_group_name = "data"

  identity {
    type = "SystemAssigned"
  }
}

output "first_principal" {
  value = azurerm_data_factory.main[0].identity.principal_id
}

output "principals" {
  value = azurerm_data_factory.main.*.identity.principal_id
}

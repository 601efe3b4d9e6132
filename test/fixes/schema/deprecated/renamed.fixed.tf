# fix: Change to
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

resource "azurerm_key_vault" "main" {
  name                       = "main"
  location                   = "westeurope"
  resource_group_name        = "main"
  sku_name                   = "standard"
  tenant_id                  = "00000000-0000-0000-0000-000000000000"
  rbac_authorization_enabled = true
}

terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

variable "administrators" {
  type    = map(string)
  default = { dba = "11111111-1111-1111-1111-111111111111" }
}

resource "azurerm_mssql_server" "main" {
  name                = "example-main"
  resource_group_name = "data"
  location            = "westeurope"
  version             = "12.0"

  dynamic "azuread_administrator" { # expect: conflict
    for_each = var.administrators

    content {
      login_username              = azuread_administrator.key
      object_id                   = azuread_administrator.value
      azuread_authentication_only = true
    }
  }
}

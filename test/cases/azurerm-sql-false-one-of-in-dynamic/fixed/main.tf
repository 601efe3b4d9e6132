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

  azuread_administrator {
    login_username              = one(keys(var.administrators))
    object_id                   = one(values(var.administrators))
    azuread_authentication_only = true
  }
}

terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_user_assigned_identity" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"
}

locals {
  grants = [
    for role in ["Reader", "AcrPull"] : { role = role, principal_id = azurerm_user_assigned_identity.app.principal_id }
  ]
}

resource "azurerm_role_assignment" "app" {
  for_each = { for grant in local.grants : "${grant.role}-${grant.principal_id}" => grant } # expect: unknown

  scope                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/app"
  role_definition_name = each.value.role
  principal_id         = each.value.principal_id
}

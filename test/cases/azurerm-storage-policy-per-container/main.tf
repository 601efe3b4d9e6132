terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

variable "retention_days" {
  type    = map(number)
  default = { logs = 30, backups = 365 }
}

resource "azurerm_storage_account" "archive" {
  name                     = "examplearchive"
  resource_group_name      = "storage"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_management_policy" "retention" {
  for_each = var.retention_days # expect: collision

  storage_account_id = azurerm_storage_account.archive.id

  rule {
    name    = each.key
    enabled = true

    filters {
      prefix_match = ["${each.key}/"]
      blob_types   = ["blockBlob"]
    }

    actions {
      base_blob {
        delete_after_days_since_modification_greater_than = each.value
      }
    }
  }
}

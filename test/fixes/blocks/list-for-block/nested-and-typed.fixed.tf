terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

variable "rules" {
  type = object({
    default_action      = string
    private_link_access = optional(list(object({ endpoint_resource_id = string })))
  })
}

variable "retention" {}

resource "azurerm_storage_account" "web" {
  name                     = "web"
  location                 = "westeurope"
  resource_group_name      = "web"
  account_tier             = "Standard"
  account_replication_type = "LRS"

  dynamic "network_rules" {
    for_each = var.rules[*]
    content {
      default_action = network_rules.value.default_action

      dynamic "private_link_access" {
        for_each = coalesce(network_rules.value.private_link_access, [])
        content {
          endpoint_resource_id = private_link_access.value.endpoint_resource_id
        }
      }
    }
  }

  # For restores.
  blob_properties {
    versioning_enabled = true

    delete_retention_policy {
      days = 7
    }
  }

  share_properties {
    dynamic "retention_policy" {
      for_each = var.retention[*]
      content {
        days = lookup(retention_policy.value, "days", null)
      }
    }
  }

  lifecycle {
    prevent_destroy = true
  }
}

data "azurerm_resource_group" "web" {
  name = "web"

  timeouts {
    read = "1m"
  }
}

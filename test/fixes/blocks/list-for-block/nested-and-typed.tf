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

  network_rules = var.rules

  blob_properties = {
    versioning_enabled      = true # For restores.
    delete_retention_policy = { days = 7 }
    restore_policy          = null
  }

  share_properties {
    retention_policy = var.retention
  }

  lifecycle = { prevent_destroy = true }
}

data "azurerm_resource_group" "web" {
  name = "web"

  timeouts = { read = "1m" }
}

terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

variable "enabled" {
  type    = bool
  default = false
}

variable "with_insights" {
  type    = bool
  default = true
}

resource "azurerm_log_analytics_workspace" "this" {
  count = var.enabled ? 1 : 0

  name                = "example-logs"
  location            = "westeurope"
  resource_group_name = "monitoring"
}

resource "azurerm_application_insights" "this" {
  count = var.enabled && var.with_insights ? 1 : 0

  name                = "example-insights"
  location            = "westeurope"
  resource_group_name = "monitoring"
  application_type    = "web"
  workspace_id        = azurerm_log_analytics_workspace.this[0].id
}

output "workspace_id" {
  value = try(azurerm_log_analytics_workspace.this[0].id, null)
}

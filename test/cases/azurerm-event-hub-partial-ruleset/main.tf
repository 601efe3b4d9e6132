terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

variable "allowed_ranges" {
  type    = list(string)
  default = ["203.0.113.0/24"]
}

resource "azurerm_eventhub_namespace" "telemetry" {
  name                = "example-telemetry"
  location            = "westeurope"
  resource_group_name = "events"
  sku                 = "Standard"

  network_rulesets = [{ # expect: blocks
    default_action = "Deny"
    ip_rule        = [for range in var.allowed_ranges : { ip_mask = range, action = "Allow" }]
  }]
}

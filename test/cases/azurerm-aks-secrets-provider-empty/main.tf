terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

variable "secrets_provider" {
  type = object({
    rotate   = optional(bool)
    interval = optional(string)
  })
  default = {}
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "platform"
  dns_prefix          = "main"

  default_node_pool {
    name       = "system"
    node_count = 1
    vm_size    = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }

  key_vault_secrets_provider { # expect: conflict
    secret_rotation_enabled  = var.secrets_provider.rotate
    secret_rotation_interval = var.secrets_provider.interval
  }
}

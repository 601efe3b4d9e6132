terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

variable "allowed" {
  type    = list(string)
  default = []
}

resource "azurerm_app_service" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"
  app_service_plan_id = "/subscriptions/0/resourceGroups/app/providers/Microsoft.Web/serverFarms/app"

  site_config {
    dynamic "ip_restriction" {
      for_each = var.allowed
      content {
        ip_address = ip_restriction.value
      }
    }
  }
}

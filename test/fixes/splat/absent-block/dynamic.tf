variable "managed_identity" {
  type    = bool
  default = true
}

resource "azurerm_automation_account" "jobs" {
  name                = "nightly-jobs"
  location            = "westeurope"
  resource_group_name = "jobs"
  sku_name            = "Basic"

  dynamic "identity" {
    for_each = var.managed_identity ? [1] : []
    content {
      type = "SystemAssigned"
    }
  }
}

output "principal_id" {
  value = azurerm_automation_account.jobs.identity[0].principal_id
}

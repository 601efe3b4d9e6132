terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.74" }
  }
}

provider "azurerm" {
  features {}
}

variable "image_id" {
  description = "A custom image. Without one, Ubuntu is used."
  type        = string
  default     = null
}

resource "azurerm_linux_virtual_machine_scale_set" "agents" {
  name                = "agents"
  resource_group_name = "build"
  location            = "westeurope"
  sku                 = "Standard_D2s_v5"
  instances           = 2
  admin_username      = "builder"
  admin_password      = "Not-a-real-passw0rd"
  source_image_id     = var.image_id

  disable_password_authentication = false

  dynamic "source_image_reference" {
    for_each = var.image_id == null ? [1] : []

    content {
      publisher = "Canonical"
      offer     = "ubuntu-24_04-lts"
      sku       = "server"
      version   = "latest"
    }
  }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  network_interface {
    name    = "primary"
    primary = true

    ip_configuration {
      name    = "primary"
      primary = true
    }
  }
}
